game: hibachi
parts:
  ingredients: the ingredients
  cards: the number of cards
  recipes: the recipes
  money: the starting money
  menu: the size of the menu
  market: the size of each deal
  chilies: the number of chili cards
  chilies_per_card: the number of chilies that stand for a card
  table: the table's measurements
rules:
  ingredients:
    text: The table has a bowl for each of nine ingredients, and the ingredient deck has cards of each.
    ground: told
    setup: true
    keywords: components box cards deck bowls
    details:
      cards: {reported: "The deck has 54 cards, six of each ingredient.", part: cards}
      names: {reported: "Six ingredients are broccoli, egg, fish, meat, mushroom and noodles.", part: ingredients}
      other-names: {stand-in: "Onion, rice and shrimp stand in for the other three ingredients.", part: ingredients}
  recipes:
    text: Each recipe card asks for three ingredient cards. A file can name any three.
    ground: told
    setup: true
    keywords: components box deck dish
    details:
      count: {reported: "There are 18 recipes, and none asks for an ingredient twice.", part: recipes}
      list: {stand-in: "The 18 recipes that a new game is dealt from are made up; each ingredient is in six.", part: recipes}
  setup:
    parts: [money]
    text: >-
      Players start with 2,000 yen and chips worth 100, 200, 300, 400, 500 and 600. The market starts
      with two more cards than there are players. The menu shows three recipes in a game of four, and
      otherwise two. Someone takes the head chef token.
    ground: told
    setup: true
    keywords: start begin money new game
  chef-order:
    text: When totals are level, the head chef comes first, and the others follow clockwise.
    ground: told
    keywords: tie tied draw equal level break turn order wins bid
  throw:
    text: >-
      Players take turns to throw one chip, the head chef first, until all have thrown four (three in a
      game of four). No chip is thrown twice in a round. A chip that lands face down keeps its value secret.
    ground: told
    breakable: true
    keywords: turn toss hidden face up again chip
  knock:
    text: >-
      A thrown chip can push others to new places. One that is on the board but off every space is a
      miss. One that ends on the rim or beyond, or whose thrower reached in, is out for the round.
    ground: told
    breakable: true
    keywords: hit bump push edge off the board
  hole:
    text: >-
      Look through the hole in a chip: if any part of a space can be seen, the chip is on that space.
      Food that hangs over a bowl's edge counts, and its shadow does not. In doubt, the head chef rules.
    ground: told
    keywords: land landing touch edge point geometry table line between chip
    details:
      table: {stand-in: "The table's layout and measurements are made up; a file's `table` replaces them.", part: table}
  action:
    text: >-
      The action spaces that have chips are resolved in a fixed order: bonus throw, bonus ingredient,
      reserve, head chef. On each, the chips are turned over, the highest total wins, and the space is cleared.
    ground: told
    keywords: special spaces total order
  bonus-throw:
    text: >-
      The winner throws one extra chip. It counts wherever it lands, except on the bonus throw space:
      there is only one bonus throw in a round.
    ground: told
    breakable: true
    keywords: extra second another chip decline
    details:
      optional: {reading: "The winner of the bonus throw may decline it."}
      chip: {reading: "Which chips may be used for the bonus throw is set by the option `bonus_chip`."}
    option:
      name: bonus_chip
      values:
        unthrown: Only a chip that has not been thrown in this round.
        returned: Also one of the winner's chips that was just cleared from the bonus throw space.
  bonus-ingredient:
    text: >-
      The winner draws one card for each 100 on their best single chip there, and keeps one for free.
      The others go to the bottom of the deck, in the order in which they came.
    ground: told
    breakable: true
    keywords: draw keep free card deck
  reserve:
    text: >-
      The winner takes the top card of the recipe deck, if any is left. Nobody else may ever cook it,
      and they may do so from this round on.
    ground: told
    breakable: true
    keywords: reserved recipe private rival
  head-chef:
    text: >-
      The winner takes the head chef token straight away. A tie for it is counted from the player who
      held the token until then.
    ground: told
    keywords: soy sauce bottle first player steal
  bowl-order:
    text: >-
      The head chef chooses which bowl with chips comes next. Each is finished before another is opened,
      and money changes hands at once.
    ground: told
    breakable: true
    keywords: open opens choose pick next
    details:
      one-at-a-time: {reading: "The head chef picks each bowl after seeing how the last one ended."}
  sale:
    text: >-
      When a bowl is opened, all the chips in it are added up to give the selling price of one card.
      Anyone who holds the ingredient may sell as many as they like, even with no chip there. Sold
      cards are discarded.
    ground: told
    breakable: true
    keywords: sell sells price money yen
    details:
      order: {reading: "Sellers decide one at a time, clockwise from the head chef."}
      price: {reading: "Whether the price falls when a seller's chips leave is set by the option `sale_price`."}
    option:
      name: sale_price
      values:
        fixed: Every seller gets the total that was revealed.
        falling: Each seller gets the total that is still in the bowl when their turn comes.
  seller-leaves:
    text: Selling even one card takes all of the seller's chips out of that bowl, so they cannot buy there.
    ground: told
    breakable: true
    keywords: sell and buy both remove
  purchase:
    text: >-
      After the sales, whoever has the highest total in the bowl is offered one card from the market at
      that total. Whether or not they buy, their highest chip leaves, and the totals are counted again.
      This ends when the chips or the cards run out, and the bowl is then cleared.
    ground: told
    breakable: true
    keywords: buy buys price offer bid decline pass market
  afford:
    text: A player with less money than their whole total has to decline the offer.
    ground: reading
    breakable: true
    keywords: pay money debt broke buy enough cannot
  cook:
    text: >-
      Each player has one cooking turn, the head chef first. In it they may cook one recipe from the menu
      and as many of their own reserved recipes as they like, in any order, or nothing. The cards used
      are discarded. A gap in the menu stays until the reset.
    ground: told
    breakable: true
    keywords: recipe menu two several stop complete
  third-recipe:
    text: The game ends the moment that a player cooks their third recipe, and that player wins.
    ground: told
    breakable: true
    keywords: win winner end over victory game
  reset:
    text: >-
      Between rounds the menu is filled up while recipes remain, the head chef token moves one seat
      clockwise, and everyone takes back their chips. Then two more cards than there are players are
      added to the market.
    ground: told
    breakable: true
    keywords: next round refill rotate deal shows
    details:
      rotation: {reading: "Where the token moves on from, after it changed hands, is set by the option `rotation`."}
    option:
      name: rotation
      values:
        holder: The token moves on from the player who has it at the end of the round.
        round-start: The token moves on from the player who had it when the round began.
  empty-deck:
    text: >-
      If a card is needed and the ingredient deck has none, the discards are shuffled to make a new deck.
      If there are still too few, the draw is cut short.
    ground: reading
    keywords: reshuffle run out discard pile
  retail-setup:
    text: >-
      In the retail edition, players start with 1,600 yen. However many play, the menu shows three
      recipes, and the market is dealt six cards at the start and at each reset.
    ground: reported
    setup: true
    edition: retail
    keywords: retail edition published bought shop
    details:
      source: {reported: "The retail set-up comes from reviews, not from the rulebook."}
      money: {reported: "Retail players start with 1,600 yen. That comes from reviews, not from the rulebook, and one of them says 2,000.", part: money}
      menu: {reported: "The retail menu has three recipes. That comes from reviews, not from the rulebook.", part: menu}
      market: {reported: "The retail market starts with six cards. That comes from reviews, not from the rulebook.", part: market}
      reset: {reading: "Each retail reset deals as many cards as the set-up. That is read from reviews, not from the rulebook."}
  chili-earn:
    text: >-
      In the retail edition, a miss earns a chili card. They are handed out between the actions and the
      bowls, the head chef first, until none is left. A chip that is out earns nothing. Everyone can
      see a player's chilies, which last from round to round and cannot be sold.
    ground: reported
    edition: retail
    keywords: retail edition chili chilies chilli chillies chile pepper miss missed supply
    details:
      source: {reported: "A miss earns chili. That comes from reviews, not from the rulebook."}
      supply: {reported: "There are ten chili cards. That comes from reviews, not from the rulebook.", part: chilies}
      when: {reading: "Chilies are taken after the four actions, clockwise from the head chef, and only for chips that are still on the board."}
      per: {reading: "Whether each miss earns a chili, or only a player's first, is set by the option `chili_per`."}
    option:
      name: chili_per
      values:
        chip: A player takes one chili for each of their misses.
        player: A player takes at most one chili in a round.
  chili-cook:
    text: >-
      In the retail edition, a cook may hand in two chilies in place of any ingredient card of a recipe,
      for as many cards as they can pay for. Those chilies return to the supply.
    ground: reported
    breakable: true
    edition: retail
    keywords: retail edition chili chilies chilli chillies chile pepper wild joker substitute replace
    details:
      source: {reported: "Chilies can stand for an ingredient. That comes from reviews, not from the rulebook."}
      rate: {reported: "Two chilies stand for one ingredient. That comes from reviews, not from the rulebook.", part: chilies_per_card}
      any: {reading: "Chilies can replace any number of cards in any recipe, even cards that the cook holds, and go back to the supply."}
