# `ground` is what the heart of a rule rests on. `details` are its parts that rest on something else.
game: hanami
parts:
  board: the map
  token_counts: the number of tokens
  tile_set: the tiles
  dango: the greatest strength that dango takes
  rainy-day: the greatest strength that rainy day takes
rules:
  area:
    text: >-
      A game uses the Nihon or the Tokyo side of the board, and only the part of it that is meant
      for its number of players. No rule takes any notice of the other spaces.
    ground: told
    details:
      map: {reported: the map comes from public implementations and was not compared with the box, part: board}
    keywords: board map island outside play two three four players
    breakable: true
  tokens:
    text: >-
      Two, three or four players use 7, 10 or 13 tokens of each type. They fill the parks at
      random, and no park gets two of one type.
    ground: told
    details:
      counts: {reported: two players use 7 tokens of each type and four players use 13, part: token_counts}
    keywords: setup fill parks
    setup: true
  deal:
    text: >-
      Everyone shuffles their own tiles into a pile and takes five. Anyone may start. For a first
      game, the draw, cover and copy tiles may stay in the box. Either all players have the torii
      ability, or each is dealt two of the other eight and keeps one.
    ground: told
    details:
      tiles: {reported: the tiles' strengths were not compared with the box, part: tile_set}
    keywords: setup start first game special tile set player
    setup: true
  start-strong:
    text: In this variant, players choose their first five tiles and shuffle only the others.
    ground: told
    keywords: setup variant choose hand
    setup: true
  token-draft:
    text: >-
      In this variant, players fill the parks in turn, one token at a time. The park must have
      room, and no token of that type.
    ground: told
    details:
      dead-end: {reading: a token may not go where it would leave others with no legal park}
    keywords: setup variant
    setup: true
  turn-order:
    text: >-
      Play goes clockwise. In a turn, the player may use an ability, and then places tiles. After
      that, parks are awarded, the hand is refilled, and the end of the game is checked.
    ground: told
    keywords: whose next sequence
    breakable: true
  hand:
    text: A player can place only a tile that is in their hand.
    ground: told
    details:
      tiles: {reported: the list of each player's 22 tiles was not compared with the box, part: tile_set}
    keywords: hold have
    breakable: true
  terrain:
    text: >-
      Boats go on water and all other tiles on land; no tile goes on a park. The cover tile and
      taiyaki are the exceptions.
    ground: told
    keywords: sea place where water boat land
    breakable: true
  empty:
    text: >-
      A tile goes on an empty space, which may be anywhere and need not touch another tile. The
      cover and move tiles are the exceptions.
    ground: told
    keywords: occupied taken stack adjacent
    breakable: true
  one-normal:
    text: >-
      A turn has at most one tile that is not fast. Fast tiles are unlimited, may come before or
      after it, and are a full turn without it.
    ground: told
    keywords: how many two second normal tiles play
    breakable: true
  must-place:
    text: >-
      A player must place at least one tile. One who cannot, after any ability that they chose to
      use, passes; nobody is made to use an ability. Awards and the refill follow a pass as usual.
    ground: told
    details:
      pass: {reading: a player who can place no tile passes}
    keywords: skip stuck no legal pass cannot
    breakable: true
  move:
    text: >-
      The move tile takes the place of one of your own tiles that is not fast, and that tile goes
      to any empty land space. The move tile itself counts for nothing.
    ground: told
    details:
      fixed: {reading: "a tile that is face down, covered or placed by taiyaki cannot be moved"}
      copy: {reading: "a moved copy is aimed as the option `moved_copy` says"}
    option:
      name: moved_copy
      values:
        re-aim: a moved copy is aimed afresh
        keep-direction: a moved copy points the way that it did before
    keywords: airplane plane relocate
    breakable: true
  draw:
    text: >-
      Whoever places the draw tile takes the top tile of their pile at once, if there is one. They
      may place it in the same turn, as long as they place only one tile that is not fast.
    ground: told
    keywords: extra special
    breakable: true
  cover:
    text: >-
      The cover tile goes on top of any tile of your own, even a boat or an action tile. From then
      on the space counts as a cat of strength 3, whatever is underneath.
    ground: told
    keywords: stack over special water rival
    breakable: true
  same-turn-target:
    text: The cover and move tiles may be used on a tile that was placed earlier in the same turn.
    ground: reading
    details:
      target: {reading: "`same_turn_target` says whether cover and move may take a tile just placed"}
    option:
      name: same_turn_target
      values:
        allowed: cover and move may take a tile placed in the same turn
        forbidden: cover and move may take only tiles from earlier turns
    keywords: just placed immediately
    breakable: true
  copy-aim:
    text: >-
      A copy tile must be placed facing an adjacent space that is in play. That space may be land,
      water or a park, and may be empty.
    ground: told
    keywords: point arrow direction face
    breakable: true
  copy:
    text: >-
      A copy gives its owner the type and strength of whichever tile it faces when a park is
      resolved, no matter whose that is. Facing no space, an empty space, a park, a move tile, a
      face-down tile or another copy, it gives nothing. It is never fast, and never repeats an
      action.
    ground: told
    details:
      face-down: {reading: a copy of a face-down tile counts as nothing}
      changed: {reading: "if the faced tile is moved or covered, a copy counts what lies there now"}
    keywords: mirror chain rival opponent special
  surrounded:
    text: >-
      Once a player has finished placing, each park that still has tokens is resolved if every land
      space next to it has a tile. Water may stay empty. No park is resolved during a turn.
    ground: told
    keywords: capture close complete when award park scored
  strength:
    text: >-
      Each token is contested on its own. Players total their tiles next to the park, on land and
      on water, that count for the token's type. Cats and boats count for every type. The one
      player with the highest total takes the token.
    ground: told
    details:
      wild: {reported: the strengths of the cats and boats were not compared with the box, part: tile_set}
    keywords: influence who gets wins collects cat boat
  tie:
    text: >-
      When the highest total is shared, or is zero, nobody takes the token, and it goes to the four
      tie spaces.
    ground: told
    details:
      overflow: {reading: a tied token beyond the fourth also goes to nobody}
    keywords: equal level draw same strength wins
  refill:
    text: At the end of a turn, the player draws back up to five tiles, as far as their pile allows.
    ground: told
    keywords: hand size draw tiles pile empty
  ability:
    text: >-
      Each player may use their ability once in a game, before anything else in a turn. They must
      still place a tile, unless taiyaki or dango has placed one. "Any tile" includes a rival's.
    ground: told
    keywords: power card twice late
    breakable: true
  torii:
    text: >-
      Exchange two tokens between two different parks, provided that neither park ends up with two
      of one type.
    ground: told
    details:
      same-type: {reading: two tokens of the same type may be swapped}
      tie-spaces: {reading: tokens on the tie spaces cannot be swapped}
    keywords: ability swap gate
    breakable: true
  fruit-sandwich:
    text: >-
      As torii: exchange two tokens between two different parks, provided that neither park ends up
      with two of one type.
    ground: reported
    details: &card
      card: {reported: the card was not compared with the box}
      fine-print: &fine-print {reading: the card's fine print is our own}
    keywords: ability swap
    breakable: true
  takoyaki:
    text: Exchange a token that you have collected for one that lies on the tie spaces.
    ground: reported
    details: *card
    keywords: ability swap trade
    breakable: true
  taiyaki:
    text: >-
      Put a tile from your hand, other than move or copy, on empty water. For the rest of the game
      it is a fast boat of its printed strength, and any action of its own is lost.
    ground: reported
    details: *card
    keywords: ability
    breakable: true
  dango:
    text: >-
      Place a tile of strength 1 or 2 from your hand as though it were fast. A draw tile still
      draws. Once placed, the tile is an ordinary one.
    ground: reported
    details:
      card: {reported: the card was not compared with the box, part: dango}
      fine-print: *fine-print
    keywords: ability
    breakable: true
  akkorokamui:
    text: >-
      Turn any face-up boat face down, so that it counts for nothing. A boat under a cover is out
      of reach.
    ground: reported
    details: *card
    keywords: ability flip octopus
    breakable: true
  rainy-day:
    text: >-
      Turn face down any blossom, lantern or rice tile on land whose strength is 2 or less. It
      still fills its space, but counts for nothing.
    ground: reported
    details:
      card: {reported: the card was not compared with the box, part: rainy-day}
      fine-print: *fine-print
    keywords: ability flip
    breakable: true
  green-tea:
    text: >-
      One of your face-up blossom, lantern or rice tiles on land changes places with any other such
      tile of the same type.
    ground: reported
    details: *card
    keywords: ability swap
    breakable: true
  bicycle:
    text: >-
      Slide any tile on land, with anything under it, onto an empty land space next to it. A copy
      goes on pointing the same way, even if that is off the board.
    ground: reported
    details: *card
    keywords: ability push
    breakable: true
  end:
    text: >-
      The game ends after a turn that leaves all four tie spaces full, or leaves the parks with no
      token of some type.
    ground: told
    keywords: over finish last game
    breakable: true
  stalemate:
    text: The game also ends when all the players pass, one after another.
    ground: reading
    details:
      passes: {reading: the game ends when everyone has passed in a row}
    keywords: over stuck
  majority:
    text: >-
      For each type of token, a player who has more than anyone else scores a victory point; if the
      lead is shared, nobody does. The player with the most points wins.
    ground: told
    keywords: score winner
  other-tokens:
    text: >-
      Players who are level on points count their tokens of the types for which they scored no
      point, which is all their tokens if they scored none. The highest count wins.
    ground: told
    keywords: score first tiebreak tie break winner
  all-tokens:
    text: If players are still level, the one with the most tokens altogether wins.
    ground: told
    keywords: score second tiebreak tie break total winner
  shared:
    text: Players who are level even then share the victory.
    ground: told
    keywords: score tiebreak tie draw joint winner
