title: A tile that is not held, on the wrong terrain
game: hanami
board: {map: "- . -\n. 1 .\n~ ~ -"}
players: [blue, green]
partial: true
tokens: {B2: [rice]}
hands: {blue: [rice 2]}
play: [blue: boat 1 at B1]
expect: {legal: false}
