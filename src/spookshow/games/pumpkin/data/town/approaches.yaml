# Which traits and skills fit what, and what a monster may improvise for. House.
approaches:
  muscle:
    name: Muscle
    words: lift push pull shove carry smash break force throw hit punch kick dig wrestle
    traits: [Strong, Tough, Huge, Tireless, Big, Burly, Heavy, Mighty, Hardy]
    skills: [Digging, Brawling, Wrestling, Farming, Pitching, Swimming, Lifting, Reaping, Smashing]
    win:
      - "{who} finds the part of the problem that can be picked up, and picks it up."
      - There is a short, loud noise. {who} dusts off.
      - "{who} leans on things until they see reason."
    lose:
      - "{who} gives it everything. Something gives, and it is {who}."
      - It turns out to be marked PULL.

  agility:
    name: Agility
    words: run jump climb dodge catch grab snatch dance juggle balance squeeze chase fly
    traits: [Nimble, Fast, Wispy, Slippery, Floppy, Quick, Agile, Small, Tiny, Graceful]
    skills:
      [Dodge, Flying, Coming Apart, Throwing, Carving, Pick Locks, Lockpicking, Climbing, Dancing,
       Swimming, Fencing]
    win:
      - "{who} goes over, under and briefly through."
      - It is done so fast that {who} has to do it again for those who blinked.
    lose:
      - The first half of the somersault is superb.
      - "{who} gets there in no time, and then some way past it."

  guile:
    name: Guile
    words: lie trick bluff pretend bribe sneak steal disguise hide cheat distract swap con
    traits: [Sly, Sneaky, Shrewd, Oily, Cunning, Devious, Slippery, Cynical, Stealthy]
    skills:
      [Bargaining, Haggling, Acting, Gossip, Pick Locks, Lockpicking, Traps, Eavesdropping, Lurking,
       Patter, Lying, Stealth, Disguise]
    win:
      - "{who} tells a lie so well made that it seems a shame not to use it."
      - >-
        "What's that behind you?" says {who}. It is a classic for a reason.
    lose:
      - The plan depends on nobody asking one simple question. A child asks it.
      - "{who} winks at the wrong person."

  charm:
    name: Charm
    words: flatter flirt persuade smile sing joke compliment ask convince sweet
    traits: [Charming, Funny, Polite, Bright, Regal, Handsome, Beautiful, Cute, Suave, Rich]
    skills:
      [Acting, Etiquette, Music, Mesmerism, Gossip, Canvassing, Speeches, Flattery, Singing,
       Dancing]
    win:
      - "{who} remembers everybody's name, and asks after the leg."
      - Within a minute they all think that it was their idea, and that {who} looks well.
    lose:
      - "{who} smiles. It is too many teeth, or too few."
      - "{who} opens with a joke. It was about somebody's mother, and here she is."

  wits:
    name: Wits
    words: think look search study examine read deduce listen notice fix explain invent
    traits: [Clever, Perceptive, Bright, Shrewd, Smart, Wise, Curious, Observant]
    skills:
      [Perception, Tracking, Eavesdropping, Prophecy, Traps, Herbs, Surgery, Science, Arithmetic,
       Lore]
    win:
      - "{who} looks at it sideways, and moves one small thing an inch."
      - '"Has anyone tried the obvious?" asks {who}. There is an embarrassed silence.'
    lose:
      - "{who} has a theory. It is a lovely theory, and it dies young."
      - "{who} solves a different problem, which nobody had."

  paperwork:
    name: Red tape
    words: form permit law rule complain sign stamp appeal official queue lawyer
    traits: [Patient, Stubborn, Unmoved, Regal, Pompous, Stern, Fussy, Dull]
    skills: [Bureaucracy, Queueing, Etiquette, Law, Accounting]
    win:
      - "{who} cites subsection four. Nobody likes to ask of what."
      - "{who} waits. It is a terrible thing to watch, and in the end the other side cracks."
    lose:
      - "{who} is quite right, under rules that were repealed at teatime."
      - "{who} asks who is in charge here, and is told that it is now {who}."

  fright:
    name: Fright
    words: scare threaten howl scream loom roar haunt frighten bite growl boo
    traits: [Scary, Eerie, Loud, Huge, Creepy, Spooky, Hideous, Fierce, Ugly]
    skills: [Haunting, Howling, Ancient Curses, Bullying, Prophecy, Lurking, Scaring, Wailing]
    win:
      - "{who} does the face. Some way off, milk turns."
      - '{who} says "boo", quietly, like someone who has more where that came from.'
    lose:
      - "{who} rears up and roars, and is offered a lozenge."
      - '"Aah," says someone, in the wrong tone of voice.'

  heart:
    name: Heart
    words: comfort hug apologise apologize console sympathise cry help cook confess truth
    traits: [Kind, Patient, Brave, Polite, Gentle, Loyal, Honest, Friendly, Sweet]
    skills: [First Aid, Herbs, Music, Listening, Cooking, Farming, medicine]
    win:
      - "{who} asks what is really the matter, and then stays for the answer."
      - "{who} is simply nice about it. Nobody has a defence prepared."
    lose:
      - "{who} goes in for a hug. It was not that kind of moment."
      - '"I know just how you feel," says {who}, and is asked to be specific.'

  magic:
    name: Magic
    words: spell cast hex curse conjure enchant summon hypnotise wand chant
    traits: [Clever, Eerie, Uncanny, Magical, Wicked, Wise]
    skills: [magic]
    win:
      - "{who} says a word with no vowels in it, and the facts shuffle along a bit."
      - There is a smell of burnt toffee, and things have always been this way.
    lose:
      - "{who} makes a mystic pass. It rains one herring."
      - The powers of darkness are experiencing a high volume of calls.

aims:
  befriend:
    label: Get on the right side of {target}
    words: befriend friend help compliment flatter nice hug gift cheer flirt
    target: person
    by: [charm, heart, wits, muscle, paperwork]
    difficulty: 8
    shows: kind
    win:
      - text: >-
          {who} notices something that {target} has been hoping for years that somebody would
          notice.
        regard: {target: 1}
      - text: It turns out that {who} and {target} cannot stand the same person.
        regard: {target: 1}
        rumour: true
      - text: "{who} holds the other end of something for {target}, and does not offer advice."
        regard: {target: 1}
      - {text: "{target} laughs, and looks round to see who made the noise.", regard: {target: 1}}
    lose:
      - {text: "{who} admires the mask. {target} is not wearing one.", regard: {target: -1}}
      - {text: "It goes well until {who} does the impression.", regard: {target: -1}}
      - text: "{target} takes this as an invitation to go through it all from the beginning."
        condition: {name: Talked At, bonus: {wits: -1}}

  cadge:
    label: Get some candy out of {target}
    words: beg borrow steal rob pickpocket sell swindle candy money bribe
    target: person
    by: [guile, charm, fright, agility]
    difficulty: 9
    shows: selfish
    win:
      - text: "{who} is collecting for the victims of collections. {target} gives generously."
        candy: 4
      - text: "{target} pays, on the understanding that {who} will now go and stand somewhere else."
        candy: 5
        regard: {target: -1}
      - text: >-
          "Trick or treat," says {who}. {target} had forgotten that it is still legally binding.
        candy: 4
    lose:
      - {text: "{target} tells a much sadder story, and {who} is the one who pays.", candy: -2}
      - text: "{target} chooses trick, and waits, arms folded. {who} has not brought one."
        regard: {target: -1}

  pry:
    label: Find out what {target} is hiding
    words: pry spy follow secret question snoop eavesdrop interrogate
    target: person
    by: [wits, guile, heart, magic]
    difficulty: 11
    shows: sly
    win:
      - {text: '"I know everything," says {who}, who knows nothing. {target} sags.', reveal: target}
      - text: "{who} leaves a silence, and keeps leaving it, until {target} falls in."
        reveal: target
    lose:
      - {text: "{target} finds {who} in the laundry basket, taking notes.", regard: {target: -1}}
      - text: It is a long and searching talk, and at the end {target} knows all about {who}.
        condition: {name: Exposed, bonus: {guile: -2}}

  prank:
    label: Play a trick on {target}
    words: prank trick tease trip scare startle annoy mock
    target: person
    by: [guile, agility, fright, magic]
    difficulty: 8
    shows: wild
    win:
      - text: "{target} goes straight up, and some change comes down."
        condition: {name: Pleased With Self, bonus: {any: 1}}
        candy: 3
        regard: {target: -1}
      - text: It involves a bucket. Even {target} has to admit that it was a good bucket.
        condition: {name: Pleased With Self, bonus: {any: 1}}
    lose:
      - {text: "{who} goes back to see why it has not gone off.", harm: 2}
      - text: "{target} watches the whole thing being set up, and then uses the other door."
        regard: {target: -1}

  scrounge:
    label: See what is lying about
    words: search rummage scavenge look dig find bins loot
    by: [wits, agility, muscle, guile]
    difficulty: 8
    shows: careful
    win:
      - {text: "Down the back of {place} there is some candy, hardly sucked.", candy: 3}
      - {text: "{who} finds a tin marked NOT MONEY.", candy: 4}
      - {text: "Somebody has left a perfectly good sandwich here, some years ago.", give: sandwich}
    lose:
      - {text: "{who} reaches into a dark hole. It was a mouth.", harm: 2}
      - text: >-
          {who} finds a purse, and is delighted, and only later sees whose it was and how much has
          fallen out.
        candy: -2

  show_off:
    label: Put on a show
    words: perform sing dance juggle busk show recite play
    by: [charm, fright, agility, muscle, magic]
    difficulty: 8
    shows: bold
    win:
      - {text: "A crowd gathers. Some of it is flies, but the rest pays.", candy: 4}
      - text: "{passer_by} says that it is the best thing since the plague."
        condition: {name: Applauded, bonus: {charm: 1}}
        candy: 2
    lose:
      - text: One person claps, slowly. It turns out to be a shutter.
        condition: {name: Deflated, bonus: {charm: -1}}
      - {text: "The finale is a surprise to everyone, {who} most of all.", harm: 2}
