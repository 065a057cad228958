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
      - "{who} rolls up a sleeve. It does not come to the other one."
    lose:
      - "{who} gives it everything. Something gives, and it is {who}."
      - It turns out to be marked PULL.
      - "{who} lifts with the back, and it comes off."

  agility:
    name: Agility
    words: run jump climb dodge catch grab snatch dance juggle balance squeeze chase fly
    traits: [Nimble, Fast, Wispy, Slippery, Floppy, Quick, Agile, Small, Tiny, Graceful]
    skills: [Dodge, Flying, Coming Apart, Throwing, Climbing, Dancing, Swimming, Fencing]
    win:
      - "{who} goes over, under and briefly through."
      - It is done so fast that {who} has to do it again for those who blinked.
      - "{who} is briefly on both sides of the difficulty, and it gives up."
    lose:
      - The first half of the somersault is superb.
      - "{who} gets there in no time, and then some way past it."
      - "{who} ducks. It was not that sort of problem."

  handiwork:
    name: Handiwork
    words: fix mend repair build unlock pick carve tie sew tinker rig trap cook
    traits: [Nimble, Handy, Deft, Careful, Fussy, Practical, Patient]
    skills:
      [Pick Locks, Lockpicking, Traps, Carving, Surgery, Brewing, Sewing, Tinkering, Plumbing,
       Cooking]
    win:
      - "{who} asks if anybody has a hairpin, and a minute later gives it back."
      - It only wanted a bit of string. Most things do.
      - "{who} takes the problem apart, and puts it together again as a small shelf."
    lose:
      - Something goes "ping", and is heard to land a long way off.
      - "{who} has it all back together, and there is only this one big piece left over."

  guile:
    name: Guile
    words: lie trick bluff pretend bribe sneak steal disguise hide cheat distract swap con
    traits: [Sly, Sneaky, Shrewd, Oily, Cunning, Devious, Slippery, Cynical, Stealthy]
    skills:
      [Bargaining, Haggling, Acting, Gossip, Lurking, Patter, Lying, Stealth, Disguise, Mesmerism]
    win:
      - "{who} tells a lie so well made that it seems a shame not to use it."
      - >-
        "What's that behind you?" says {who}. It is a classic for a reason.
      - "{who} was never here, and has two witnesses to it, both {who}."
    lose:
      - The plan depends on nobody asking one simple question. A child asks it.
      - "{who} winks at the wrong person."
      - "{who} gives a false name, and it is the name of somebody who is wanted more."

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
      - >-
        {who} says "we", and keeps saying it until it is true.
    lose:
      - "{who} smiles. It is too many teeth, or too few."
      - "{who} opens with a joke. It was about somebody's mother, and here she is."
      - "{who} turns on the charm. It runs brown for a bit, and stops."

  wits:
    name: Wits
    words: think look search study examine read deduce listen notice explain invent
    traits: [Clever, Perceptive, Bright, Shrewd, Smart, Wise, Curious, Observant]
    skills:
      [Perception, Tracking, Eavesdropping, Prophecy, Herbs, Science, Arithmetic, Lore]
    win:
      - "{who} looks at it sideways, and moves one small thing an inch."
      - '"Has anyone tried the obvious?" asks {who}. There is an embarrassed silence.'
      - "{who} draws a diagram. It is of nothing, but it calms everyone down enough to think."
    lose:
      - "{who} has a theory. It is a lovely theory, and it dies young."
      - "{who} solves a different problem, which nobody had."
      - "{who} sees it all in a flash, and it is the flash that was the problem."

  paperwork:
    name: Red tape
    words: form permit law rule complain sign stamp appeal official queue lawyer
    traits: [Patient, Stubborn, Unmoved, Regal, Pompous, Stern, Fussy, Dull]
    skills: [Bureaucracy, Queueing, Etiquette, Law, Accounting]
    win:
      - "{who} cites subsection four. Nobody likes to ask of what."
      - "{who} waits. It is a terrible thing to watch, and in the end the other side cracks."
      - "{who} asks for that in writing, and it turns out that nobody is so sure."
    lose:
      - "{who} is quite right, under rules that were repealed at teatime."
      - "{who} asks who is in charge here, and is told that it is now {who}."
      - "{who} raises a point of order. It is seconded, carried and dropped on {who}."

  fright:
    name: Fright
    words: scare threaten howl scream loom roar haunt frighten bite growl boo
    traits: [Scary, Eerie, Loud, Huge, Creepy, Spooky, Hideous, Fierce, Ugly]
    skills: [Haunting, Howling, Ancient Curses, Bullying, Prophecy, Lurking, Scaring, Wailing]
    win:
      - "{who} does the face. Some way off, milk turns."
      - '{who} says "boo", quietly, like someone who has more where that came from.'
      - "{who} stands quite still, and lets the shadow do it."
    lose:
      - "{who} rears up and roars, and is offered a lozenge."
      - '"Aah," says someone, in the wrong tone of voice.'
      - "{who} gives a hollow laugh, and a moth comes out."

  heart:
    name: Heart
    words: comfort hug apologise apologize console sympathise cry help cook confess truth
    traits: [Kind, Patient, Brave, Polite, Gentle, Loyal, Honest, Friendly, Sweet]
    skills: [First Aid, Herbs, Music, Listening, Cooking, Farming, medicine]
    win:
      - "{who} asks what is really the matter, and then stays for the answer."
      - "{who} is simply nice about it. Nobody has a defence prepared."
      - >-
        {who} puts the kettle on. There was no kettle, but there is something in the way that it is
        done.
    lose:
      - "{who} goes in for a hug. It was not that kind of moment."
      - '"I know just how you feel," says {who}, and is asked to be specific.'
      - "{who} says that worse things happen at sea. That is where they happened."

  magic:
    name: Magic
    words: spell cast hex curse conjure enchant summon hypnotise wand chant
    traits: [Clever, Eerie, Uncanny, Magical, Wicked, Wise]
    skills: [magic]
    win:
      - "{who} says a word with no vowels in it, and the facts shuffle along a bit."
      - There is a smell of burnt toffee, and things have always been this way.
      - "{who} mutters, and reality, which has had a long night, does not argue."
    lose:
      - "{who} makes a mystic pass. It rains one herring."
      - The powers of darkness are experiencing a high volume of calls.
      - "{who} calls on a dread name, and gets its mother."

aims:
  befriend:
    label: Get on the right side of {target}
    words: befriend friend help compliment flatter nice hug gift cheer flirt
    target: person
    by: [charm, heart, wits, muscle, paperwork]
    difficulty: 8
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
      - text: >-
          {who} asks {target} a question, and then, astonishingly, a second one about the answer.
        regard: {target: 1}
      - text: >-
          You complain about the damp together until it is quite dark. It was already, but still.
        regard: {target: 1}
    lose:
      - {text: "{who} admires the mask. {target} is not wearing one.", regard: {target: -1}}
      - {text: "It goes well until {who} does the impression.", regard: {target: -1}}
      - text: "{target} takes this as an invitation to go through it all from the beginning."
        condition: {name: Talked At, bonus: {wits: -1}}
      - text: "{who} asks after the family. {target} ate them, and it is still a sore point."
        regard: {target: -1}
      - text: You both say goodbye, and then set off in the same direction.
        condition: {name: Mortified, bonus: {any: -1}}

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
      - text: "{who} offers not to sing."
        candy: 4
      - text: "{who} is being sponsored to stand here until {target} pays."
        candy: 4
    lose:
      - {text: "{target} tells a much sadder story, and {who} is the one who pays.", candy: -2}
      - text: "{target} chooses trick, and waits, arms folded. {who} has not brought one."
        regard: {target: -1}
      - text: "{target} is glad that {who} has brought up money, and gets out a little book."
        candy: -2

  pry:
    label: Find out what {target} is hiding
    words: pry spy follow secret question snoop eavesdrop interrogate
    target: person
    by: [wits, guile, heart, magic]
    difficulty: 11
    win:
      - {text: '"I know everything," says {who}, who knows nothing. {target} sags.', reveal: target}
      - text: "{who} leaves a silence, and keeps leaving it, until {target} falls in."
        reveal: target
      - text: "{who} guesses something far worse, and {target} is stung into correcting it."
        reveal: target
    lose:
      - {text: "{target} finds {who} in the laundry basket, taking notes.", regard: {target: -1}}
      - text: It is a long and searching talk, and at the end {target} knows all about {who}.
        condition: {name: Exposed, bonus: {guile: -2}}
      - text: "{target} leans close, looks both ways, and gives {who} a recipe."
        condition: {name: Bamboozled, bonus: {wits: -2}}

  prank:
    label: Play a trick on {target}
    words: prank trick tease trip scare startle annoy mock
    target: person
    by: [guile, handiwork, fright, magic]
    difficulty: 8
    shows: wild
    win:
      - text: "{target} goes straight up, and some change comes down."
        condition: {name: Pleased With Self, bonus: {any: 1}}
        candy: 3
        regard: {target: -1}
      - text: It involves a bucket. Even {target} has to admit that it was a good bucket.
        condition: {name: Pleased With Self, bonus: {any: 1}}
      - text: "{who} moves everything that {target} owns one inch to the left. It will be weeks."
        condition: {name: Pleased With Self, bonus: {any: 1}}
    lose:
      - {text: "{who} goes back to see why it has not gone off.", harm: 2}
      - text: "{target} watches the whole thing being set up, and then uses the other door."
        regard: {target: -1}
      - text: >-
          {who} jumps out and shouts "Boo". {target} waits for the rest.
        condition: {name: Deflated, bonus: {charm: -1}}

  scrounge:
    label: See what is lying about
    words: search rummage scavenge look dig find bins loot
    by: [wits, agility, muscle, guile]
    difficulty: 8
    win:
      - {text: "Down the back of {place} there is some candy, hardly sucked.", candy: 3}
      - {text: "{who} finds a tin marked NOT MONEY.", candy: 4}
      - {text: "Somebody has left a perfectly good sandwich here, some years ago.", give: sandwich}
      - text: "{who} follows an ant, and mugs it."
        candy: 3
    lose:
      - {text: "{who} reaches into a dark hole. It was a mouth.", harm: 2}
      - text: >-
          {who} finds a purse, and is delighted, and only later sees whose it was and how much has
          fallen out.
        candy: -2
      - text: What is lying about is {passer_by}, who objects to being gone through.
        harm: 2

  show_off:
    label: Put on a show
    words: perform sing dance juggle busk show recite play
    by: [charm, fright, agility, muscle, magic]
    difficulty: 8
    win:
      - {text: "A crowd gathers. Some of it is flies, but the rest pays.", candy: 4}
      - text: "{passer_by} says that it is the best thing since the plague."
        condition: {name: Applauded, bonus: {charm: 1}}
        candy: 2
      - text: >-
          {who} does the one with the hat and the three heads. One of the heads goes round with the
          hat.
        candy: 4
    lose:
      - text: One person claps, slowly. It turns out to be a shutter.
        condition: {name: Deflated, bonus: {charm: -1}}
      - {text: "The finale is a surprise to everyone, {who} most of all.", harm: 2}
      - text: "{who} asks for a volunteer, and the volunteer is much better."
        candy: -1
