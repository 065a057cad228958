format: 1
type: pack
game: pillows
pillows: [bolster]
