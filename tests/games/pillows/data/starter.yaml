format: 1
type: adventure
game: pillows
title: Lights Out
pillows: [bolster]
cast: [{name: Ada}, {name: Bo}]
scenes:
  dormitory: {title: The Dormitory, foes: [Matron], finds: [bolster], go: morning}
endings:
  morning: {title: Morning}
