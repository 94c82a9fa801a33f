title: Chips in a bowl with no cards cost nothing
rules: [purchase]
reasoning: >-
  There is no rice to offer, so the chips are just cleared.
game: hibachi
players: [red, blue]
phase: bowls
chips:
  rice: [red 600, blue 500]
market: {egg: 2}
expect:
  legal: true
  over: false
  position:
    money: {red: 2000, blue: 2000}
    chips: {rice: [], out: [red 600, blue 500]}
