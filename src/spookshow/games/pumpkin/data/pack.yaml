# The weapons are the game's. The monsters and people are ours: House, every one.
format: 1
type: pack
game: pumpkin
title: Pumpkin Town

items:
  - {name: claws, size: small}
  - {name: bite, size: small}
  - {name: dagger, size: small, use: both}
  - {name: knife, size: small}
  - {name: meat cleaver, size: small}
  - {name: frying pan, size: small}
  - {name: baseball bat, size: small}
  - {name: torch, size: small}
  - {name: dart, size: small, use: missile}
  - {name: rock, size: small, use: missile}
  - {name: rotten egg, size: small, use: missile}
  - {name: rotten tomato, size: small, use: missile}
  - {name: axe, size: medium}
  - {name: red-hot poker, size: medium}
  - {name: pitchfork, size: medium, use: both}
  - {name: spell, size: medium, use: both}
  - {name: sugar-mining pick, size: medium}
  - {name: huge bite, size: medium}
  - {name: short bow, size: medium, use: missile}
  - {name: chainsaw, size: large}
  - {name: shovel, size: large}
  - {name: scythe, size: large}
  - {name: massive attack, size: large}
  - {name: crossbow, size: large, use: missile}
  - {name: long bow, size: large, use: missile}
  - {name: blunderbuss, size: large, use: missile}

monsters:
  - name: Grub
    kind: goblin
    blurb: Has never met a lock, or a lunch, that was somebody else's.
    traits: {Nimble: 2, Perceptive: 2, Sneaky: 1}
    skills: {Pick Locks: 2, Traps: 2, Dodge: 1}
    items: [frying pan, rotten egg, lockpicks]
    tags: {lockpicks: [tools]}
    stance: {melee: {traits: [Nimble], weapon: frying pan, parry: true}, dodge: {traits: [Nimble], skill: Dodge}}
  - name: Wendeline
    kind: witch
    blurb: Curses by appointment. Is beginning to suspect that she likes people.
    traits: {Clever: 3, Perceptive: 1, Stubborn: 1}
    skills: {Witchcraft: 3, Brewing: 1, Flying: 1}
    spells: [hindsight, nerve]
    items: [spell, broom]
    tags: {Witchcraft: [magic, missile], Brewing: [magic]}
    stance: {melee: {skill: Witchcraft, weapon: spell}, dodge: {skill: Flying}}
  - name: Percival
    kind: ghost
    blurb: Has unfinished business, and has been putting it off since 1840.
    traits: {Wispy: 3, Eerie: 1, Polite: 1}
    skills: {Haunting: 2, Eavesdropping: 2, Perception: 1}
    spells: [mood_lighting]
    items: [{name: rattling chain, size: small}]
    tags: {Haunting: [magic]}
    stance: {melee: {traits: [Wispy], weapon: rattling chain}, dodge: {traits: [Wispy]}}
  - name: Lupita
    kind: werewolf
    blurb: Delivers the post, and hates herself for it.
    traits: {Strong: 2, Fast: 2, Perceptive: 1}
    skills: {Tracking: 2, Brawling: 2, Howling: 1}
    items: [claws, bite, postbag]
    tags: {Brawling: [weapon], Tracking: [perception]}
    stance: {melee: {traits: [Strong], skill: Brawling, weapon: claws}, dodge: {traits: [Fast]}}
  - name: Count Orlo
    kind: vampire
    blurb: Old blood, no money. Cannot enter a conversation uninvited.
    traits: {Charming: 3, Fast: 1, Strong: 1}
    skills: {Mesmerism: 2, Etiquette: 2, Flying: 1}
    spells: [borrowed_face]
    items: [bite, opera cape]
    tags: {Mesmerism: [magic]}
    stance: {melee: {traits: [Fast, Strong], weapon: bite}, dodge: {traits: [Fast], skill: Flying}}
  - name: Rattles
    kind: skeleton
    blurb: A one-piece band, in two hundred and six pieces.
    traits: {Nimble: 2, Funny: 2, Tireless: 1}
    skills: {Music: 2, Coming Apart: 2, Throwing: 1}
    items: [{name: spare femur, size: small, use: both}, skeleton key]
    tags: {Throwing: [weapon, missile], skeleton key: [tools]}
    stance: {melee: {traits: [Nimble], weapon: spare femur}, dodge: {traits: [Nimble], skill: Coming Apart}}
  - name: Nefertina
    kind: mummy
    blurb: Ruled an empire. Now chairs the residents' committee, which is harder.
    traits: {Regal: 2, Tough: 2, Patient: 1}
    skills: {Ancient Curses: 2, Bureaucracy: 2, First Aid: 1}
    spells: [stitch]
    items: [dagger, spare bandages]
    tags: {Ancient Curses: [magic], First Aid: [medicine]}
    stance: {melee: {traits: [Tough], weapon: dagger, parry: true}}
  - name: Stuffins
    kind: scarecrow
    blurb: Left the field to find himself. Most of his friends are crows.
    traits: {Patient: 2, Scary: 2, Floppy: 1}
    skills: {Perception: 2, Farming: 2, Pitching: 1}
    items: [pitchfork, tame crow]
    tags: {Pitching: [weapon, missile]}
    stance: {melee: {traits: [Scary], skill: Pitching, weapon: pitchfork}, dodge: {traits: [Floppy]}}
  - name: Mort
    kind: zombie
    blurb: Thirty years down the sugar mine without a sick day, or a pulse.
    traits: {Tough: 3, Strong: 2}
    skills: {Digging: 3, Queueing: 2}
    items: [sugar-mining pick, lunch pail]
    tags: {sugar-mining pick: [tools]}
    stance: {melee: {traits: [Strong], weapon: sugar-mining pick}}
  - name: Fizzwick
    kind: imp
    blurb: Reads the small print. Wrote a good deal of it.
    traits: {Sly: 3, Nimble: 2}
    skills: {Bargaining: 2, Bureaucracy: 2, Fire Tricks: 1}
    spells: [burning_ears]
    items: [red-hot poker, blank contract]
    tags: {Fire Tricks: [magic]}
    stance: {melee: {traits: [Nimble], weapon: red-hot poker}, dodge: {traits: [Nimble]}}
  - name: Bogdana
    kind: swamp thing
    blurb: A protected wetland, and she will thank you to remember it.
    traits: {Strong: 3, Slippery: 1, Kind: 1}
    skills: {Swimming: 2, Herbs: 2, Wrestling: 1}
    items: [rotten tomato, jar of leeches]
    tags: {Herbs: [medicine], Wrestling: [weapon]}
    stance: {melee: {traits: [Strong], skill: Wrestling, weapon: tentacle}, dodge: {traits: [Slippery]}}
  - name: Jack
    kind: pumpkinhead
    blurb: The grin was carved. The optimism is all his own.
    traits: {Bright: 2, Charming: 2, Brave: 1}
    skills: {Gossip: 2, Carving: 2, Perception: 1}
    items: [knife, spare candle]
    stance: {melee: {traits: [Brave], skill: Carving, weapon: knife}}

people:
  - name: Mayor Gourdon
    kind: pumpkinhead
    blurb: Hollow, and re-elected for it.
    traits: {Pompous: 2, Charming: 1}
    skills: {Speeches: 3, Bureaucracy: 2}
    candy: 200
    items: [{name: ceremonial scissors, size: small}]
    stance: {melee: {weapon: ceremonial scissors, parry: true}}
  - name: Granny Wormwood
    kind: witch
    blurb: Sells hexes at the front door and cures at the back.
    traits: {Shrewd: 3}
    skills: {Witchcraft: 3, Bargaining: 2}
    tags: {Witchcraft: [magic, missile]}
    candy: 40
    items: [spell]
    stance: {melee: {skill: Witchcraft, weapon: spell}}
  - name: Old Hob
    kind: zombie
    blurb: The gravedigger. All his customers come back.
    traits: {Strong: 2}
    skills: {Digging: 3}
    items: [shovel]
    stance: {melee: {traits: [Strong], weapon: shovel}}
  - name: Miss Ledger
    kind: ghost
    blurb: Clerk of the mausoleum. Her window is always just closing.
    traits: {Wispy: 2, Unmoved: 3}
    skills: {Bureaucracy: 3}
    hp: 12
    stance: {dodge: {traits: [Wispy]}}
  - name: Doctor Tibia
    kind: skeleton
    blurb: Has never lost a patient for more than a day or two.
    traits: {Clever: 2}
    skills: {Surgery: 3}
    tags: {Surgery: [medicine]}
    hp: 14
    items: [meat cleaver]
    stance: {melee: {weapon: meat cleaver}}
  - name: Constable Growl
    kind: werewolf
    blurb: Will chase anything, and has no idea what to do on catching it.
    traits: {Fast: 2, Perceptive: 2}
    skills: {Tracking: 2, Truncheon: 1}
    tags: {Truncheon: [weapon]}
    items: [baseball bat, bite]
    stance: {melee: {traits: [Fast], skill: Truncheon, weapon: baseball bat}, dodge: {traits: [Fast]}}
  - name: Goblin Rowdy
    stock: true
    kind: goblin
    blurb: Brave in threes.
    traits: {Nimble: 1}
    skills: {Throwing: 1}
    tags: {Throwing: [weapon, missile]}
    hp: 8
    candy: 1
    items: [knife, rotten egg]
    stance: {melee: {traits: [Nimble], weapon: knife}, dodge: {traits: [Nimble]}}
  - name: Bailiff Imp
    stock: true
    kind: imp
    blurb: Is here about the soul, or failing that the sofa.
    traits: {Sly: 2, Nimble: 1}
    skills: {Bureaucracy: 2}
    hp: 6
    items: [pitchfork]
    stance: {melee: {traits: [Nimble], weapon: pitchfork}, dodge: {traits: [Nimble]}}
  - name: Mine Foreman
    kind: mummy
    blurb: Built the pyramids, in the sense that he watched.
    traits: {Tough: 2, Loud: 2}
    skills: {Bullying: 2}
    hp: 24
    candy: 30
    items: [sugar-mining pick]
    stance: {melee: {traits: [Tough], weapon: sugar-mining pick}}
  - name: Baroness Nightshade
    kind: vampire
    blurb: Your landlady. The blood is the smaller part of the rent.
    traits: {Charming: 3, Fast: 2}
    skills: {Mesmerism: 3, Fencing: 2}
    tags: {Mesmerism: [magic], Fencing: [weapon]}
    hp: 26
    candy: 500
    items: [{name: sword cane, size: medium}, bite]
    stance: {melee: {traits: [Fast], skill: Fencing, weapon: sword cane}, dodge: {traits: [Fast]}}
  - name: Night Reaper
    stock: true
    kind: scarecrow
    blurb: Works the Night shift, and is paid by the head.
    traits: {Scary: 3, Tireless: 1}
    skills: {Reaping: 3}
    tags: {Reaping: [weapon]}
    items: [scythe]
    stance: {melee: {traits: [Tireless], skill: Reaping, weapon: scythe}}
  - name: Treacle Lurker
    stock: true
    kind: swamp thing
    blurb: What the sugar mine pours into the swamp has opinions now.
    traits: {Huge: 3, Sticky: 2, Slow: -2}
    skills: {Lurking: 2}
    hp: 35
    candy: 0
    items: [massive attack, huge bite]
    stance: {melee: {traits: [Huge], weapon: massive attack}, dodge: {traits: [Slow]}}
