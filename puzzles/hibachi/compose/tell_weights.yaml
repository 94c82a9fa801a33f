# Computed by `python -m bench.guessers.hibachi_weights`. Do not edit.
prototype, easy:
  landings on wanted ingredients: -4.4
  landings on wanted cards in the market: 13.4
  landings that would complete your bids: 12.1
  landings on ingredients of the menu: -1.7
  landings on what the menu lacks: 0.9
  landings on spaces with chips: 4.2
  landings on your own chips: -3.0
  landings on face-down chips: -12.5
  rivals' chips at its landings: 1.2
  yen bid at its landings: 1.9
  landings under a bid of 500 or more: -13.7
  wanted cards named: -8.7
  landings where a rival cannot pay: 1.4
  market cards at its landings: 6.6
  landings on cards that you hold: -2.0
  knocks: -4.1
  misses: -0.1
  action spaces: 2.1
  landings on head chef: 3.1
  landings on a bonus: -0.9
  landings shared with other aims: -1.7
  outcomes shared with other aims: 2.1
  aims of its shape: -0.2
  looks unlike the others': 0.5
  the chip just beats a bid at some landing: 6.5
  the chip ties with a bid at some landing: -0.7
prototype, hard and expert:
  landings on wanted ingredients: -6.7
  landings on wanted cards in the market: 5.9
  landings that would complete your bids: -1.4
  landings on ingredients of the menu: -2.2
  landings on what the menu lacks: 1.8
  landings on spaces with chips: 4.3
  landings on your own chips: -5.7
  landings on face-down chips: -0.6
  rivals' chips at its landings: 0.4
  yen bid at its landings: 2.5
  landings under a bid of 500 or more: -1.0
  wanted cards named: -0.3
  landings where a rival cannot pay: 3.9
  market cards at its landings: 1.1
  landings on cards that you hold: -3.1
  knocks: 0.9
  misses: 0.7
  action spaces: 2.0
  landings on head chef: 3.0
  landings on a bonus: -1.7
  landings shared with other aims: 0.1
  outcomes shared with other aims: -0.2
  aims of its shape: -0.1
  looks unlike the others': 0.4
  the chip just beats a bid at some landing: 14.1
  the chip ties with a bid at some landing: -9.5
prototype, medium:
  landings on wanted ingredients: -6.7
  landings on wanted cards in the market: 3.3
  landings that would complete your bids: 2.2
  landings on ingredients of the menu: -3.3
  landings on what the menu lacks: 7.3
  landings on spaces with chips: 4.3
  landings on your own chips: -13.7
  landings on face-down chips: -6.3
  rivals' chips at its landings: -0.1
  yen bid at its landings: -1.9
  landings under a bid of 500 or more: -7.9
  wanted cards named: -2.2
  landings where a rival cannot pay: 1.5
  market cards at its landings: 3.0
  landings on cards that you hold: -5.8
  knocks: -5.0
  misses: -0.3
  action spaces: -2.4
  landings on head chef: 3.3
  landings on a bonus: -5.7
  landings shared with other aims: -0.2
  outcomes shared with other aims: 0.7
  aims of its shape: 0.2
  looks unlike the others': 0.1
  the chip just beats a bid at some landing: 34.3
  the chip ties with a bid at some landing: -11.0
retail, easy:
  landings on wanted ingredients: -4.7
  landings on wanted cards in the market: 11.2
  landings that would complete your bids: 5.9
  landings on ingredients of the menu: -1.3
  landings on what the menu lacks: -1.9
  landings on spaces with chips: 6.7
  landings on your own chips: -6.6
  landings on face-down chips: -12.6
  rivals' chips at its landings: 1.4
  yen bid at its landings: 2.2
  landings under a bid of 500 or more: -12.1
  wanted cards named: -6.9
  landings where a rival cannot pay: 0.5
  market cards at its landings: 2.3
  landings on cards that you hold: -7.3
  knocks: -0.4
  misses: -1.1
  action spaces: -2.1
  landings on head chef: 0.7
  landings on a bonus: -2.8
  landings shared with other aims: -1.2
  outcomes shared with other aims: 0.2
  aims of its shape: 0.2
  looks unlike the others': 0.3
  the chip just beats a bid at some landing: 12.0
  the chip ties with a bid at some landing: -6.9
retail, hard and expert:
  landings on wanted ingredients: -7.1
  landings on wanted cards in the market: 5.6
  landings that would complete your bids: -1.9
  landings on ingredients of the menu: -3.4
  landings on what the menu lacks: 2.2
  landings on spaces with chips: 5.7
  landings on your own chips: -7.1
  landings on face-down chips: 0.5
  rivals' chips at its landings: 2.7
  yen bid at its landings: 3.2
  landings under a bid of 500 or more: -3.1
  wanted cards named: -0.1
  landings where a rival cannot pay: 2.6
  market cards at its landings: 0.6
  landings on cards that you hold: -5.5
  knocks: 0.9
  misses: 1.8
  action spaces: 3.0
  landings on head chef: 4.2
  landings on a bonus: -1.4
  landings shared with other aims: 0.8
  outcomes shared with other aims: -0.4
  aims of its shape: -0.1
  looks unlike the others': 0.6
  the chip just beats a bid at some landing: 20.5
  the chip ties with a bid at some landing: -2.5
retail, medium:
  landings on wanted ingredients: -4.1
  landings on wanted cards in the market: 4.3
  landings that would complete your bids: 0.2
  landings on ingredients of the menu: -1.3
  landings on what the menu lacks: 0.8
  landings on spaces with chips: 2.4
  landings on your own chips: -5.2
  landings on face-down chips: -2.4
  rivals' chips at its landings: 0.8
  yen bid at its landings: 0.0
  landings under a bid of 500 or more: -4.8
  wanted cards named: -1.2
  landings where a rival cannot pay: 0.4
  market cards at its landings: -1.0
  landings on cards that you hold: -4.4
  knocks: -4.9
  misses: -0.3
  action spaces: -2.6
  landings on head chef: 1.5
  landings on a bonus: -4.1
  landings shared with other aims: -0.2
  outcomes shared with other aims: 0.3
  aims of its shape: 0.4
  looks unlike the others': 0.1
  the chip just beats a bid at some landing: 5.8
  the chip ties with a bid at some landing: -1.3
