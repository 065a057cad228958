format: 2
type: adventure
game: pumpkin
title: An Evening on the Town
difficulty: Open play
open_play: true
pitch: >-
  No plot, and nobody to save. There is a town, it is Dusk, and you have a little candy and a
  nagging question. Go where you like. Everyone you meet will remember it tomorrow.
content_notes: [comic death, a bureaucratic Hell, gambling for sweets]

cast:
  - name: Maud Hemlock
    kind: witch
    about: Retired from turning people into things, and does not know what to do with her hands.
    traits: {Clever: 2, Stubborn: 2, Kind: 1}
    skills: {Witchcraft: 3, Herbs: 1, Gossip: 1}
    tags: {Witchcraft: [magic, missile]}
    spells: [hindsight, nerve]
    items: [spell, knitting]
    stance: {melee: {skill: Witchcraft, weapon: spell}}
  - name: Pilfer
    kind: goblin
    about: Is between owners of things.
    traits: {Nimble: 2, Sneaky: 2, Perceptive: 1}
    skills: {Pick Locks: 2, Bargaining: 2, Perception: 1}
    tags: {lockpicks: [tools]}
    items: [frying pan, lockpicks]
    stance: {melee: {traits: [Nimble], weapon: frying pan}, dodge: {traits: [Nimble]}}
  - name: Big Enid
    kind: zombie
    about: Has been dead for forty years, and has never felt better. Has never felt much.
    traits: {Strong: 3, Patient: 1, Kind: 1}
    skills: {Digging: 2, Queueing: 2, Cooking: 1}
    tags: {shovel: [tools]}
    items: [shovel]
    stance: {melee: {traits: [Strong], weapon: shovel}}
  - name: Lucian Pale
    kind: vampire
    about: Moved to a town with no daytime, and now has no excuse.
    traits: {Charming: 3, Eerie: 1, Fast: 1}
    skills: {Mesmerism: 2, Etiquette: 2, Flying: 1}
    tags: {Mesmerism: [magic]}
    spells: [borrowed_face, burning_ears]
    items: [bite, unfinished novel]
    stance: {melee: {traits: [Fast], weapon: bite}, dodge: {traits: [Fast], skill: Flying}}
  - name: Wisp
    kind: ghost
    about: Haunts part time. Apologises afterwards.
    traits: {Eerie: 2, Polite: 2, Wispy: 1}
    skills: {Haunting: 3, Eavesdropping: 2}
    tags: {Haunting: [magic]}
    spells: [mood_lighting, there_there]
    items: [{name: rattling chain, size: small}]
    stance: {melee: {traits: [Eerie], weapon: rattling chain}, dodge: {traits: [Wispy]}}
  - name: Rufus
    kind: werewolf
    about: The moon here is always full. He would just like one night off.
    traits: {Fast: 2, Scary: 2, Perceptive: 1}
    skills: {Tracking: 2, Howling: 2, Brawling: 1}
    tags: {Tracking: [perception], Brawling: [weapon]}
    items: [claws, chewed slipper]
    stance: {melee: {traits: [Fast], skill: Brawling, weapon: claws}, dodge: {traits: [Fast]}}

scenes:
  evening:
    title: Out and About
    notes: >-
      There is no script. Move the party, see who is there, and draw a trouble when things go
      quiet. Let Night fall about halfway, and end the evening when they have had enough.
    effects: {do: open_town}
    go: home

endings:
  home:
    title: And So to Bed
    notes: Put the lanterns out. The town will be here tomorrow, and it has taken notes.
    result: win
