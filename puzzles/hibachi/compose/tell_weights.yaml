# Computed by `python -m bench.guessers.hibachi_weights`. Do not edit.
prototype, easy:
  landings on wanted ingredients: -5.0
  landings on wanted cards in the market: 13.2
  landings that would complete your bids: 11.9
  landings on ingredients of the menu: -2.2
  landings on what the menu lacks: 1.2
  landings on spaces with chips: 5.3
  landings on your own chips: -3.5
  landings on face-down chips: -12.3
  rivals' chips at its landings: 1.0
  yen bid at its landings: 2.0
  landings under a bid of 500 or more: -13.6
  wanted cards named: -8.2
  landings where a rival cannot pay: 0.6
  market cards at its landings: 6.5
  landings on cards that you hold: -1.5
  knocks: -4.3
  misses: -1.2
  action spaces: 2.0
  landings on head chef: 3.0
  landings on a bonus: -1.1
  landings shared with other aims: -2.0
  outcomes shared with other aims: 2.0
  aims of its shape: -0.4
  looks unlike the others': 0.6
  the chip just beats a bid at some landing: 6.6
  the chip ties with a bid at some landing: -1.4
prototype, hard and expert:
  landings on wanted ingredients: -7.5
  landings on wanted cards in the market: 6.1
  landings that would complete your bids: -0.7
  landings on ingredients of the menu: -2.6
  landings on what the menu lacks: 1.9
  landings on spaces with chips: 4.3
  landings on your own chips: -5.7
  landings on face-down chips: -0.5
  rivals' chips at its landings: 0.5
  yen bid at its landings: 2.4
  landings under a bid of 500 or more: -1.0
  wanted cards named: -0.4
  landings where a rival cannot pay: 4.2
  market cards at its landings: 1.2
  landings on cards that you hold: -3.1
  knocks: 0.9
  misses: 0.4
  action spaces: 1.8
  landings on head chef: 3.2
  landings on a bonus: -1.5
  landings shared with other aims: 0.3
  outcomes shared with other aims: -0.3
  aims of its shape: 0.0
  looks unlike the others': 0.4
  the chip just beats a bid at some landing: 13.4
  the chip ties with a bid at some landing: -9.5
prototype, medium:
  landings on wanted ingredients: -7.0
  landings on wanted cards in the market: 3.8
  landings that would complete your bids: 2.7
  landings on ingredients of the menu: -2.6
  landings on what the menu lacks: 6.3
  landings on spaces with chips: 3.5
  landings on your own chips: -12.8
  landings on face-down chips: -6.1
  rivals' chips at its landings: 0.0
  yen bid at its landings: -1.4
  landings under a bid of 500 or more: -8.5
  wanted cards named: -2.2
  landings where a rival cannot pay: 1.9
  market cards at its landings: 3.1
  landings on cards that you hold: -6.1
  knocks: -4.9
  misses: -0.1
  action spaces: -2.3
  landings on head chef: 3.5
  landings on a bonus: -5.8
  landings shared with other aims: -0.2
  outcomes shared with other aims: 0.9
  aims of its shape: 0.1
  looks unlike the others': 0.3
  the chip just beats a bid at some landing: 34.6
  the chip ties with a bid at some landing: -11.6
retail, easy:
  landings on wanted ingredients: -4.9
  landings on wanted cards in the market: 14.2
  landings that would complete your bids: 7.9
  landings on ingredients of the menu: -0.8
  landings on what the menu lacks: -3.2
  landings on spaces with chips: 5.5
  landings on your own chips: -7.7
  landings on face-down chips: -14.2
  rivals' chips at its landings: -1.3
  yen bid at its landings: 2.5
  landings under a bid of 500 or more: -14.6
  wanted cards named: -6.8
  landings where a rival cannot pay: 1.9
  market cards at its landings: 5.2
  landings on cards that you hold: -9.0
  knocks: -0.2
  misses: -2.1
  action spaces: -1.6
  landings on head chef: 1.7
  landings on a bonus: -3.3
  landings shared with other aims: -1.2
  outcomes shared with other aims: -0.1
  aims of its shape: 0.1
  looks unlike the others': 0.3
  the chip just beats a bid at some landing: 13.7
  the chip ties with a bid at some landing: -5.8
retail, hard and expert:
  landings on wanted ingredients: -7.9
  landings on wanted cards in the market: 5.9
  landings that would complete your bids: -2.9
  landings on ingredients of the menu: -3.9
  landings on what the menu lacks: 3.0
  landings on spaces with chips: 6.3
  landings on your own chips: -8.1
  landings on face-down chips: 0.2
  rivals' chips at its landings: 2.3
  yen bid at its landings: 3.6
  landings under a bid of 500 or more: -3.3
  wanted cards named: -0.6
  landings where a rival cannot pay: 2.1
  market cards at its landings: 2.3
  landings on cards that you hold: -6.7
  knocks: 1.2
  misses: 1.2
  action spaces: 3.0
  landings on head chef: 4.1
  landings on a bonus: -1.5
  landings shared with other aims: 0.8
  outcomes shared with other aims: -0.5
  aims of its shape: -0.2
  looks unlike the others': 0.6
  the chip just beats a bid at some landing: 21.0
  the chip ties with a bid at some landing: -2.9
retail, medium:
  landings on wanted ingredients: -3.9
  landings on wanted cards in the market: 4.1
  landings that would complete your bids: 0.2
  landings on ingredients of the menu: -1.7
  landings on what the menu lacks: 1.0
  landings on spaces with chips: 2.3
  landings on your own chips: -5.5
  landings on face-down chips: -2.4
  rivals' chips at its landings: 0.6
  yen bid at its landings: 0.2
  landings under a bid of 500 or more: -5.2
  wanted cards named: -1.2
  landings where a rival cannot pay: 0.9
  market cards at its landings: 0.6
  landings on cards that you hold: -4.2
  knocks: -5.1
  misses: 0.0
  action spaces: -2.1
  landings on head chef: 2.0
  landings on a bonus: -4.3
  landings shared with other aims: -0.4
  outcomes shared with other aims: 0.4
  aims of its shape: 0.3
  looks unlike the others': 0.1
  the chip just beats a bid at some landing: 5.2
  the chip ties with a bid at some landing: -1.4
