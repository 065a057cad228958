# Those who haunt the other sides of the cube, and its inside. House.
people:
  mine_foreman:
    name: Mine Foreman
    kind: mummy
    haunt: mine
    against: brenda
    likes: muscle
    hates: paperwork
    teaches: monday
    about: Built the pyramids, in the sense that he watched.
    want: A mug that says BEST BOSS, given freely, by Friday, or else.
    secret: He is afraid of the dark, and has never been down the mine.
    grudge: Brenda, and the weekend, which he believes she invented.
    says:
      - '"MY DOOR IS ALWAYS OPEN," he says. It is a trapdoor.'
      - >-
        "WE DIDN'T HAVE BREAKS AT GIZA," he says, "AND PEOPLE STILL TALK ABOUT IT."
      - >-
        "THERE IS NO I IN TEAM," he says. "IF YOU FIND ONE, IT IS GEOFFREY'S."
    warmly: He lowers his voice for {who}, to a shout.
    coldly:
      - He asks if {who} has a minute, for a quick chat about attitude.
      - He puts {who} at the very bottom of the organisation chart. It is a pyramid.
    favour:
      label: Get up a collection for the Foreman's mug
      by: [fright, charm]
      difficulty: 8
      win:
        text: They can only run to BOSS. He says that he has sugar in his eye.
        regard: {mine_foreman: 2}
      lose: {text: "The miners give generously, and it is all thrown.", harm: 2}
    gift:
      text: He makes {who} Employee of the Month. It need not involve employment.
      give: hard_hat
    spite:
      text:
        - He docks {who}'s pay. {who} does not have to be earning any.
        - He has put {who} on a performance plan. It comes with a deposit.
      candy: -2

  brenda:
    name: Brenda
    kind: zombie
    haunt: mine
    night_haunt: pub
    against: lord_fondant
    likes: heart
    hates: charm
    teaches: borrowed_back
    about: Shop steward at the mine. Has been about to finish a sentence since the spring.
    want: A chant that two hundred zombies can get to the end of.
    secret: She can talk as fast as anyone. Management says all sorts of things in front of a groan.
    grudge: Lord Fondant, who stopped the pensions on the ground that everyone had died.
    says:
      - '"Braaains," she says, "and braaawn. Uniiited."'
      - '"Poooint," she says, "of ooorder." You have time to get a drink.'
      - >-
        "Shooort," she says, "aaanswer," and you arrange to come back for it.
    warmly: '"Cooomrade," she says, and gives {who} her hand. She will want it back.'
    coldly:
      - '"Scaaab," she says, and flicks one.'
      - She is not speaking to {who}. It takes a while to be sure.
    favour:
      label: Write Brenda a chant
      by: [wits, fright]
      difficulty: 8
      win:
        text: '"What do we want?" "Uuurgh." "When do we want it?" They are word perfect.'
        regard: {brenda: 2}
      lose: {text: It has a second verse. They are still out there., regard: {brenda: -1}}
    gift:
      text: She makes {who} a member. The card is good for one solidarity.
      give: union_card
    spite:
      text:
        - Everything that {who} needs is being done strictly by the book.
        - "{who} has been picketed. They are all round the ankles, with a tiny brazier."
      condition: {name: Boycotted, bonus: {paperwork: -2}}

  uncle_hieronymous:
    name: Uncle Hieronymous
    kind: confectioner
    haunt: factory
    against: queen_knuckles
    likes: charm
    hates: fright
    teaches: like_potion
    about: Rules the town from five until nine, and would hate to see you not smiling.
    want: A new flavour. He has done all the ones that there are.
    secret: >-
      He cannot bear sweets. There is a stick of celery in his hat, and he thinks about it all the
      time.
    grudge: Queen Knuckles, who never leaves the town as she found it.
    says:
      - '"Call me Uncle!" he cries. It is the law.'
      - >-
        "Who's a happy citizen?" he asks, and waits, with a pencil.
      - >-
        "I think of this town as one big happy family," he says, "and I know where it sleeps."
    warmly: He finds a candy behind {who}'s ear, and does not even tax it.
    coldly:
      - He is not angry with {who}. He is just very, very disappointed, and has a vat.
      - He asks if {who} has ever thought of having a soft centre.
    favour:
      label: Think of a new flavour for Uncle
      by: [wits, magic]
      difficulty: 9
      win:
        text: "{who} suggests The Other Side of the Pillow. He goes quiet, and rings a bell."
        regard: {uncle_hieronymous: 2}
        candy: 3
      lose:
        text: >-
          "Why, it's been standing in front of me!" he says, and takes a scraping.
        harm: 2
    gift:
      text: He presses a sweet into {who}'s hand, and folds the fingers over it, rather hard.
      give: gobstopper
      candy: 4
    spite:
      text:
        - He sentences {who} to turn that frown upside down. Two men come and do it.
        - He has {who}'s mouth glazed in the approved position.
      condition: {name: Compulsory Smile, bonus: {fright: -2}}

  ginger_ted:
    name: Ginger Ted
    kind: gingerbread man
    haunt: factory
    night_haunt: drive_in
    likes: agility
    hates: muscle
    about: Head of Quality at the factory. Used to run.
    want: One more race, against somebody who is not hungry.
    secret: The bite out of his head is his own. He had to know. He was delicious.
    grudge: Foxes, ferries, and people who hold a cup of tea while they talk to him.
    says:
      - >-
        "They couldn't catch me, you know," he says. "Then one day I looked round, and they'd
        stopped trying."
      - >-
        "My eyes are up here," he says. "Those are buttons. They're all currants, I do see that."
      - >-
        "It looks like rain," he says. "Don't let me go soft. Promise me."
    warmly: He lets {who} stand downwind.
    coldly:
      - He snaps at {who}, and has to be iced.
      - He gives {who} a hard stare. It was baked that way, but he means it.
    favour:
      label: Race Ted round the vats
      by: agility
      difficulty: 8
      win:
        text: It is neck and neck, and he has no neck. He has not felt so fresh-baked in years.
        regard: {ginger_ted: 2}
      lose:
        text: "{who} catches up, and instinct takes over. It is only a nibble."
        regard: {ginger_ted: -1}
        heal: 1
    gift: {text: He hands on his old running shoes. They are liquorice., give: running_shoes}
    spite:
      text:
        - He has been in {who}'s bed. It is all crumbs.
        - He shakes hands with {who}, and leaves most of it down the sleeve.
      condition: {name: Crumbs, bonus: {agility: -1}}

  lord_fondant:
    name: Lord Fondant
    kind: vampire
    haunt: factory
    night_haunt: manor
    against: brenda
    likes: guile
    hates: heart
    about: Owns the sugar mine. Has no politics, only politicians.
    want: To be thought of as self-made, by someone who will put it in writing.
    secret: >-
      The mine ran out years ago. He buys sugar from the factory, and has it buried again each
      Night.
    grudge: Brenda. He gave those people the best years of their lives.
    says:
      - '"I started with nothing," he says, "but a mine."'
      - '"What does a pint of blood cost now?" he asks. "A thousand? I like to keep in touch."'
      - >-
        "Money isn't everything," he says. "There's also land."
    warmly: He tells {who} to call him "my lord", as his friends do.
    coldly:
      - He asks somebody what {who} would cost, and what it would cost to have that shut down.
      - He hands {who} his coat, and later reports it stolen.
    favour:
      label: Ghost Lord Fondant's memoirs
      by: [guile, paperwork]
      difficulty: 8
      win:
        text: In chapter one he is born in a humble wing. He is moved to tears.
        regard: {lord_fondant: 2}
        candy: 3
      lose: {text: "{who} checks a fact.", regard: {lord_fondant: -1}}
    gift: {text: He has a man hand over what was in his other trousers., candy: 9}
    spite:
      text:
        - He has bought the spot where {who} is standing.
        - He has patented what {who} was about to do, and is owed for last time.
      candy: -3

  old_hob:
    name: Old Hob
    kind: zombie
    haunt: cemetery
    likes: muscle
    hates: guile
    teaches: home
    about: The gravedigger. All his customers come back.
    want: To fill in one hole and have it stay filled.
    secret: He has never died. He is a man of fifty-eight who works outdoors.
    grudge: People who burst out, when there is a perfectly good handle.
    says:
      - '"Five foot nine," he says, by way of hello.'
      - >-
        "Buried you Tuesday, didn't I?" he says. "How was it for the shoulders?"
      - >-
        "It's not the digging," he says. "It's being thanked, and then seeing them in the pub."
    warmly: He has put {who} down for the plot by the compost, where it is warm.
    coldly:
      - He says that next time he will put {who} in face down, and see how that goes.
      - He looks {who} over, and says that it could be done in four foot, with folding.
    favour:
      label: Find Old Hob something that will stay buried
      by: [wits, heart]
      difficulty: 8
      shows: kind
      win:
        text: "{who} brings the council's report on the drains. He pats the earth for a long time."
        regard: {old_hob: 2}
      lose: {text: "It is a potato. In a way, he says, that is worse.", regard: {old_hob: -1}}
    gift: {text: He parts with his father's spade. His father has been asking for it., give: spade}
    spite:
      text:
        - He has dug one just where {who} was about to step.
        - He turns round with the spade on his shoulder. Then he turns back.
      harm: 2

  widow_keen:
    name: Widow Keen
    kind: banshee
    haunt: cemetery
    night_haunt: mausoleum
    likes: fright
    hates: charm
    teaches: pathetic_fallacy
    about: Mourns by the hour. It is hard, with the deceased standing there correcting her.
    want: Something really sad to happen, for a change.
    secret: She has never been married, and wakes up cheerful every evening. It is all onions.
    grudge: People who want it to be a celebration of their life.
    says:
      - '"So young," she sobs, at {who}. "Sorry. Warming up."'
      - >-
        "I do a wail, a wail with rending, or the full throw-myself-in," she says. "That one's plus
        laundry."
      - >-
        "How are you?" she asks, taking both hands. "No. How are you really? Oh. Well, give it
        time."
    warmly: She says that she would mourn {who} for nothing, and can hardly wait.
    coldly:
      - She looks at {who} with perfectly dry eyes.
      - She says that when {who} goes, she will be washing her hair.
    favour:
      label: Tell Widow Keen something sad
      by: [heart, charm]
      difficulty: 8
      shows: honest
      win:
        text: "{who} tells her about a glove, on a railing. Windows break as far as the square."
        regard: {widow_keen: 2}
      lose:
        text: "{who} tells a whole life story, with feeling. She gets the giggles."
        condition: {name: Laughed At, bonus: {fright: -2}}
    gift: {text: She wrings out a keepsake. It has never been dry., give: handkerchief}
    spite:
      text:
        - She wails {who}'s name, and a time.
        - She has sent {who} a wreath, with the date left in pencil.
      condition: {name: Foretold, bonus: {any: -1}}

  miss_ledger:
    name: Miss Ledger
    kind: ghost
    haunt: mausoleum
    likes: paperwork
    hates: charm
    teaches: tip_of_tongue
    about: Clerk of the mausoleum. Her window is always just closing.
    want: To see one form filled in correctly.
    secret: >-
      She does not work here. She came in about her own certificate, and sat down on the wrong side.
      She has ticket 7.
    grudge: People who write in the space marked DO NOT WRITE IN THIS SPACE. It is hers.
    says:
      - '"You want the other window," she says. There is one window.'
      - '"Have you tried waiting?" she asks.'
      - text: >-
          "Nobody took five candy from this office," she says, "and I know exactly where {nobody}
          lives."
        needs: {flag: nobody}
      - >-
        "If it's about what I think," she says, "you needed to have come before it happened."
    warmly: She holds the blind an inch from the bottom, for {who}, and it is like a kiss.
    coldly:
      - She has no record of {who}. She has just finished making sure.
      - She asks {who} to take a number. It is an imaginary one.
    favour:
      label: Fill in a form perfectly for Miss Ledger
      by: paperwork
      difficulty: 9
      win:
        text: She reads it twice, and asks if she might keep it. Not for the files.
        regard: {miss_ledger: 2}
      lose:
        text: Under "Name", {who} has put a name. It was a trick question.
        condition: {name: Referred, bonus: {paperwork: -1}}
    gift:
      text: She slides a rubber stamp under the glass, and looks the other way.
      give: rubber_stamp
    spite:
      text:
        - Owing to a clerical error, {who} is a canal.
        - "{who} has been filed under Waterways again, and is to expect barges."
      condition: {name: Legally a Canal, bonus: {paperwork: -2}}

  mr_grim:
    name: Mr Grim
    kind: reaper
    haunt: mausoleum
    night_haunt: cemetery
    likes: heart
    hates: agility
    teaches: there_there
    about: Used to be the end of all things. Is now more of a delay.
    want: A hobby.
    secret: >-
      There is a goldfish that was due in 1604. He keeps losing the paperwork. Her name is Susan.
    grudge: Chess. He never liked it, and people keep getting the board out.
    says:
      - >-
        "Don't get up," he says. "It's only social."
      - >-
        "They used to paint me on ceilings," he says. "Now it's 'oh, not now, Colin'."
      - text: >-
          "The mayflies ask for {reaped} now," he says. "It's been handed down for nine hundred
          generations."
        needs: {flag: reaped}
      - >-
        "I don't judge," he says. "People think that I do. I'm really just the van."
    warmly: He says that he will be seeing {who}, and for once it sounds nice.
    coldly:
      - He takes out an hourglass, checks the name on it, and gives it a tap.
      - He says that he is not here for {who}, and that it is the first time he has been sorry.
    favour:
      label: Find Mr Grim a hobby
      by: [heart, wits]
      difficulty: 8
      shows: kind
      win: {text: Dried flowers. He has only to pick them up., regard: {mr_grim: 2}}
      lose: {text: "{who} suggests ballroom dancing, and offers a hand.", go: hell}
    gift:
      text: He gives {who} a return ticket. He has a drawer full, and nobody to send them to.
      give: return_ticket
    spite:
      text:
        - He walks over {who}'s grave, and back, and does a little shuffle.
        - He lays one finger on the back of {who}'s neck, and leaves it there. He has nine more.
      condition: {name: Shivers, bonus: {any: -1}}

  matron:
    name: Matron
    kind: valkyrie
    haunt: twilight
    likes: muscle
    hates: guile
    teaches: there_there
    about: Used to carry heroes off the field. Says that the lifting is much the same.
    want: Somebody to take the war god round the garden.
    secret: She believes in them all herself, ten minutes each, on a rota. It is all that they have.
    grudge: Families who say "we're more spiritual than religious", and leave a plant.
    says:
      - '"And how are we tonight?" she asks. "Have we been?" Glasses break in the next street.'
      - '"We don''t say almighty here," she says. "It upsets the ones who were only quite."'
      - '"No smiting in the corridors," she calls, without turning round.'
    warmly: She says that if {who} ever falls in battle, there is a nice room at the back.
    coldly:
      - She tucks {who} in. {who} was standing up.
      - '"Somebody is being a silly sausage," she says, and a raven writes it down.'
    favour:
      label: Take the war god round the garden for Matron
      by: [muscle, heart]
      difficulty: 8
      shows: kind
      win:
        text: He sees two robins fighting, and has to be given his handkerchief.
        regard: {matron: 2}
      lose:
        text: He annexes the rockery. {who} is the casualties.
        harm: 3
    gift:
      text: She gives {who} a spoonful of something that was meant for heroes.
      heal: 8
      give: tonic
    spite:
      text:
        - She gives {who} a bed bath, in passing.
        - She spits on a handkerchief, and does {who}'s whole face.
      condition: {name: Scrubbed, bonus: {fright: -2}}

  granny_wormwood:
    name: Granny Wormwood
    kind: witch
    haunt: swamp
    against: doctor_tibia
    likes: wits
    hates: charm
    teaches: [hair_of_wolf, mood_lighting, strong_tea]
    about: Sells hexes at the front door and cures at the back.
    want: An eye of newt. The newts have a lawyer now.
    secret: The hexes and the cures come out of the same pot. It is leek and potato.
    grudge: Doctor Tibia, and two children who ate her last house and got a book out of it.
    says:
      - >-
        "Cross my palm with candy," she says. "No, don't tell me why. It's just nice."
      - >-
        "I knew you'd come," she says. "There's only the one path."
      - >-
        "You'll meet a tall, dark stranger," she says. "Everyone does. It's the lighting."
      - '"Eye of toad, two for one," she says. "Well, they come that way."'
      - She reads {who}'s tea leaves, and moves the good china further off.
    warmly: She pinches {who}'s cheek, and gives it back.
    coldly:
      - She asks if she might have one of {who}'s hairs. No reason.
      - She asks {who} to be a dear and see if the oven light is working.
    favour:
      label: Negotiate with the newts for Granny
      by: [guile, paperwork]
      difficulty: 8
      win:
        text: They will lend one, on alternate weekends. It comes with the newt.
        regard: {granny_wormwood: 2}
      lose:
        text: "{who} signs something, and the newts now have an option on an eye."
        condition: {name: Squinting, bonus: {wits: -2}}
    gift: {text: She fetches something from the back door., give: tonic, learn: there_there}
    spite:
      text:
        - She gives {who} one from the front door.
        - She says that {who} is looking well, and sees to it.
      condition: {name: Warts, bonus: {charm: -2}}

  derek:
    name: Derek
    kind: frog
    haunt: swamp
    likes: charm
    hates: wits
    teaches: borrowed_face
    about: A prince, under a curse. He will bring it up.
    want: To be addressed properly, once, in front of the other frogs.
    secret: He has always been a frog. He found the crown in a cracker.
    grudge: Princesses, who all want to change him.
    says:
      - '"Of course, at the palace we had people to catch these," he says, and swallows.'
      - >-
        "No kissing," he says. "I'm not ready to go back to all that."
      - >-
        "One never really gets used to the tongue," he says, using it to get something off his back.
    warmly: He offers {who} half his kingdom. It is the half with the pram in it.
    coldly:
      - He says that in his day {who} would have been beheaded, or whatever it is that we do.
      - He cuts {who} dead, and spoils it by catching a fly.
    favour:
      label: Announce Derek to the pond
      by: [charm, fright]
      difficulty: 8
      shows: kind
      win:
        text: '"His Serene Dampness!" The frogs go quiet. His mother is so proud.'
        regard: {derek: 2}
      lose:
        text: "{who} bows, steps back, and finds the heir apparent underfoot."
        regard: {derek: -1}
    gift:
      text: He knights {who} with a bulrush, and throws in a ball that somebody dropped.
      condition: {name: Knighted, bonus: {charm: 1}, lasts: evening}
      candy: 5
    spite:
      text:
        - The royal household has been in {who}'s shoes. It has spawned.
        - He has quartered his troops on {who}. They are in the socks.
      condition: {name: Squelching, bonus: {agility: -1}}

  farmer_mangel:
    name: Farmer Mangel
    kind: scarecrow
    haunt: patch
    likes: muscle
    hates: magic
    teaches: compliment
    about: Has been outstanding in his field for forty years, and will thank you not to say it.
    want: To put his arms down.
    secret: He has never scared a crow. He pays them to fly off when anyone is looking.
    grudge: Girls who come by with a dog and assume that he has no brain.
    says:
      - >-
        "Too wet," he says, of the weather. "Or too dry. It's one of them."
      - >-
        "That one's a bishop," he says, of a pumpkin. "You can tell early."
      - >-
        "It was all fields round here," he says. It is all fields.
    warmly: He says "Ar" to {who}. Others get only the first half.
    coldly:
      - He tells {who} to get off his land, and points both ways.
      - He looks at {who} as he would at weather.
    favour:
      label: Take over Farmer Mangel's pole for a while
      by: [muscle, paperwork]
      difficulty: 8
      shows: kind
      win:
        text: He puts his hands in his pockets. He had forgotten that he had a toffee in there.
        regard: {farmer_mangel: 2}
      lose: {text: The crows cannot believe their luck., harm: 2}
    gift:
      text: He gives {who} the pick of the crop. It had been tagging along in any case.
      give: lantern
    spite:
      text:
        - He has a word with the crows.
        - He lets it be known among the crows that {who} is a statue.
      condition: {name: Crowed On, bonus: {charm: -1}}

  the_turnip:
    name: The Turnip
    kind: turnip
    haunt: patch
    against: mayor_gourdon
    likes: heart
    hates: guile
    about: An ordinary turnip. Once stood for Mayor, and is widely respected.
    want: It has never asked for anything. People find that very moving.
    secret: It is a swede.
    grudge: It has never said a word against the Mayor. It has not had to.
    says:
      - The Turnip says nothing. {who} had not looked at it that way before.
      - The Turnip lets {who} finish.
      - "{who} makes a joke, and at once feels that it was a cheap one."
    warmly: The Turnip is exactly as it always is. {who} can tell.
    coldly:
      - The Turnip does not mention it. That is the worst part.
      - The Turnip has been turned a little to the left. {who} knows why.
    favour:
      label: Sit with the Turnip
      by: [heart, paperwork]
      difficulty: 7
      shows: honest
      win:
        text: After an hour {who} says "You're right," and goes to write to somebody.
        regard: {the_turnip: 2}
        cure: true
      lose:
        text: "{who} blusters, contradicts the earlier story, and storms off."
        regard: {the_turnip: -1}
    gift:
      text: It is hard to say what the Turnip gives {who}, but it is just what was needed.
      condition: {name: At Peace, bonus: {any: 1}, lasts: evening}
    spite:
      text:
        - "{who} cannot meet its eye, although it is potatoes that have them."
        - The Turnip has told nobody. {who} lies awake, wishing that it would.
      condition: {name: Ashamed, bonus: {guile: -2}}

  queen_knuckles:
    name: Queen Knuckles
    kind: queen
    haunt: lane
    against: uncle_hieronymous
    likes: muscle
    hates: paperwork
    about: Rules the town from nine until five. The left hand is called Law.
    want: Somebody to arm-wrestle her and really try.
    secret: She is in bed by ten with a hot-water bottle. The reign of terror runs on trust.
    grudge: Uncle Hieronymous, who leaves the throne sticky.
    says:
      - '"We are not amused," she says, "yet," and cracks her fingers.'
      - '"Nice town," she says. "Be a shame if somebody governed it."'
      - >-
        "People say that I rule by fear," she says. "Which people? Could you write them down?"
    warmly: She punches {who} on the arm. It is a sort of peerage.
    coldly:
      - She asks which of {who}'s knees is the favourite.
      - She introduces {who} to the right hand. It is called Order.
    favour:
      label: Arm-wrestle the Queen, and mean it
      by: muscle
      difficulty: 9
      win:
        text: "{who} loses, but it takes four seconds. She has the table stuffed and mounted."
        regard: {queen_knuckles: 2}
      lose: {text: "The arm is returned next morning, with a compliments slip.", harm: 4}
    gift:
      text: She gives {who} one of the crown jewels. It has four holes in it.
      give: knuckleduster
    spite:
      text:
        - Two courtiers hold {who} by the ankles and collect the taxes.
        - She grants {who} an audience. They hold the arms while she does the pockets.
      candy: -3

  mr_tall:
    name: Mr Tall
    kind: three goblins in a coat
    haunt: lane
    likes: heart
    hates: wits
    teaches: [vanishing, earworm]
    about: >-
      Sells things that fell off the top of the world. Says that he is one man. Everyone plays
      along.
    want: To be charged for one seat at the pictures.
    secret: He really is one man. He just has a lot of eyes, and a cold chest.
    grudge: People who wink, and say hello to his stomach.
    says:
      - '"I am one ordinary man," he says. You nod kindly.'
      - >-
        "Everything here is stolen," he says. "I don't know why that's the part that people
        believe."
      - text: >-
          "How's it wearing?" he asks {who}. "Keep it out of the pub."
        needs: {mark: innocent}
      - >-
        His stomach rumbles. "Bless you," says a passer-by, to it. He shuts his eyes, a few at a
        time.
    warmly: He looks at {who} with gratitude, all the way down.
    coldly:
      - He draws himself up, and sways a bit.
      - He says that he has no quarrel with {who}. His knees say that they have.
    favour:
      label: Get Mr Tall into the pictures on one ticket
      by: [guile, charm]
      difficulty: 8
      shows: kind
      win:
        text: '"Just the one," says {who}, with a straight face. The usher winks. It will do.'
        regard: {mr_tall: 2}
      lose: {text: "He is charged for three, and {who} for the coat.", candy: -2}
    gift: {text: "He opens the coat an inch, and passes something out.", give: false_moustache}
    spite:
      text:
        - He sells {who} something. {who} does not even find out what.
        - He shakes {who} warmly by both hands, and the other four get to work.
      candy: -2

  norm:
    name: Norm
    kind: Martian
    haunt: drive_in
    likes: paperwork
    hates: wits
    about: Is passing unnoticed as a typical Earth man. Believes this to be a typical Earth town.
    want: To be taught some small talk.
    secret: The invasion was called off in 1953. He got the message. He just likes it here.
    grudge: The common cold.
    says:
      - '"How about that local team," he says. "I too have a skeleton."'
      - '"I am going to my job," he says, "at the business. Where are your reservoirs?"'
      - text: >-
          "Honey, I am home," he says, in case {norms_wife} is about. "I have kept the apron in
          stasis."
        needs: {flag: norms_wife}
      - >-
        "I have been enjoying your gravity," he says. "Ours. Our gravity."
    warmly: He says that when the time comes, {who} will be kept in one of the larger jars.
    coldly:
      - He points a pen at {who}, and clicks it, and seems surprised.
      - '"I am experiencing the Earth huff," he tells {who}.'
    favour:
      label: Teach Norm small talk
      by: [charm, heart]
      difficulty: 8
      win:
        text: >-
          "Dark again," he tries. "Mustn't grumble." His aerials quiver. It means nothing at all!
        regard: {norm: 2}
      lose:
        text: He asks the next passer-by how they are, and will not accept "fine".
        regard: {norm: -1}
    gift: {text: He presents a normal Earth pair of spectacles., give: x_ray_specs}
    spite:
      text:
        - "{who} loses twenty minutes, and sits down carefully."
        - There is a bright light, and {who} is put back very nearly as found.
      condition: {name: Probed, bonus: {agility: -1}}

  wanda:
    name: Wanda
    kind: fifty-foot waitress
    haunt: drive_in
    likes: charm
    hates: fright
    about: Can serve every car in the lot without moving her skates.
    want: To see a picture from the front, without anyone shouting.
    secret: She is forty-eight feet. The rest is hair.
    grudge: Biplanes. And the word "attack". She was looking for her husband.
    says:
      - '"What can I get you, hon?" she asks. Slates come off the school.'
      - >-
        "Weather's fine," she says, "before you ask."
      - >-
        "I had a date last week," she says. "At least, I think so. He never got off the shoe."
    warmly: She puts {who} in her top pocket, with the pencils, for a chat.
    coldly:
      - She says that she did not see {who} down there. She says it before she steps.
      - She says that {who} is not her table, and nor is anything for half a mile.
    favour:
      label: Find Wanda a seat
      by: [wits, muscle]
      difficulty: 8
      shows: kind
      win:
        text: >-
          She lies along the next side of the world, with her chin over the edge. It is a comedy,
          and there is some subsidence.
        regard: {wanda: 2}
      lose: {text: It was the school., regard: {wanda: -1}}
    gift: {text: She shares her tips. There is some digging out to do., candy: 4, give: milkshake}
    spite:
      text:
        - She sets down a cup, with {who} under it.
        - She wipes down the lot, and {who} is in it.
      condition: {name: Ringed, bonus: {agility: -2}}

  miss_quire:
    name: Miss Quire
    kind: spider
    haunt: school
    likes: wits
    hates: fright
    teaches: [hindsight, mood_lighting, stitch]
    about: Librarian and headmistress. Can shush eight people at once.
    want: Volume two. It has been out for ninety years.
    secret: She has never read a book. She eats the bookworms, and gets the gist.
    grudge: People who come at her with a glass and a piece of card.
    says:
      - >-
        "Is it a question," she asks, "or more of a comment?" Something wrapped up behind her had a
        comment.
      - '"Do stay," she says. You find that you have been.'
      - >-
        "There are no stupid questions," she says. "There were."
    warmly: She has put a book aside for {who}, and hardly anything is stuck to it.
    coldly:
      - She looks at {who} over all her spectacles.
      - She says that she will wait until {who} is quite ready. She has spun something to wait in.
    favour:
      label: Track down Miss Quire's volume two
      by: [wits, guile]
      difficulty: 8
      win:
        text: It was under the short leg of her own desk. You agree that it was found in a cave.
        regard: {miss_quire: 2}
      lose:
        text: "{who} asks at the desk, and so becomes the last person to have had it out."
        candy: -2
    gift: {text: "She lends {who} a book, for ever. She has to breathe into a bag.", give: grimoire}
    spite:
      text:
        - She shushes {who}, and it takes.
        - She marks {who} as Reference Only, not to be taken out or heard from.
      condition: {name: Shushed, bonus: {fright: -2, charm: -1}}

  little_timmy:
    name: Little Timmy
    kind: elder god
    haunt: school
    night_haunt: crescent
    likes: fright
    hates: paperwork
    about: The Sleeper Beneath, the Unmaker of Stars. He is six.
    want: Somebody to look at his drawing.
    secret: >-
      He has been six for nine thousand years. He knows, and goes along with it, because his mum
      gets so worried.
    grudge: Bedtime, which last time was an aeon.
    says:
      - '"I know how you end," he says. "Do you want to see my wobbly tooth?"'
      - '"Why?" he asks. {who} feels it go all the way down, to where there is no reason.'
      - >-
        "I made a universe," he says. "It's on the fridge."
    warmly: He says that {who} is his best friend and will be eaten last.
    coldly:
      - He says that {who} cannot come to his dimension.
      - He says that he is telling on {who}. Nobody likes to think who there is to tell.
    favour:
      label: Look at Timmy's drawing
      by: [heart, wits]
      difficulty: 8
      win:
        text: The angles are wrong, and it is looking back. "Is it a horse?" says {who}. It is!
        regard: {little_timmy: 2}
      lose:
        text: "{who} understands it."
        condition: {name: Gibbering, bonus: {wits: -2, fright: 1}}
    gift: {text: He holds out his best crayon. It is a colour that there isn't., give: crayon}
    spite:
      text:
        - He has got {who}'s nose. He really has.
        - He has drawn {who}, and forgotten the nose. It is a very good likeness, now.
      condition: {name: Noseless, bonus: {wits: -1, charm: -1}}

  malcolm:
    name: Malcolm from Retention
    kind: devil
    haunt: hell
    likes: paperwork
    hates: fright
    teaches: service_charge
    about: Is sorry to hear that you are thinking of leaving.
    want: Five stars. Anything less counts as none.
    secret: He handed in his notice three hundred years ago. It has to go through Retention.
    grudge: Orpheus, who has never once filled in the survey.
    says:
      - '"This damnation may be recorded," he says, "for training purposes."'
      - '"What if I could do you the same eternity," he says, "but with the sports?"'
      - text: >-
          "We've rolled your kitchen out across the whole fourth circle," he says.
        needs: {flag: personal_hell}
      - >-
        "I hear you," he says, "and I want you to know that nothing will come of it."
    warmly: He takes off the headset for {who}. There is a groove.
    coldly:
      - He is just going to pop {who} on hold.
      - He says that {who} is now ninth in the conversation.
    favour:
      label: Fill in Malcolm's survey
      by: [paperwork, heart]
      difficulty: 7
      shows: kind
      win:
        text: How likely is {who} to recommend Hell to a friend? {who} has, often. Five stars.
        regard: {malcolm: 2}
      lose:
        text: Four stars. He thanks {who} for the feedback, and is lowered into something.
        regard: {malcolm: -1}
    gift:
      text: He gives {who} the number that goes straight through to a person.
      give: return_ticket
    spite:
      text:
        - He has signed {who} up for the newsletter.
        - He has upgraded {who} to Premium. It is the same, but it costs.
      candy: -2

  sid:
    name: Sid
    kind: damned soul
    haunt: hell
    likes: muscle
    hates: wits
    teaches: borrowed_back
    about: Pushes a boulder up a hill. It is steady work.
    want: Someone to hold it while he has his tea.
    secret: His sentence ended long ago. When it looks like staying up, he gives it a nudge.
    grudge: Philosophers, who keep coming by to imagine him happy.
    says:
      - '"Nearly there," he says.'
      - '"People ask if it gets samey," he says. "But you get the walk down."'
      - >-
        "My brother-in-law has his liver pecked out," he says. "Now, I couldn't do a sitting-down
        job."
    warmly: He introduces {who} to the boulder.
    coldly:
      - He asks {who} to stand just there. Bit to the left.
      - He says that he has only ever met one thing as tiresome as {who}, and pats it.
    favour:
      label: Hold Sid's boulder
      by: muscle
      difficulty: 8
      shows: kind
      win:
        text: >-
          He has a sandwich, and tells {who} all the way through that that is not how it is held.
        regard: {sid: 2}
      lose:
        text: He watches it go, with {who} coming round every so often.
        condition: {name: Flattened, bonus: {muscle: -2}}
    gift:
      text: He shows {who} how to lift with the knees.
      condition: {name: Good Posture, bonus: {muscle: 2}, lasts: evening}
    spite:
      text:
        - '"Fore," he says, afterwards.'
        - He lets go for a moment, to wave.
      condition: {name: Flattened, bonus: {muscle: -2}}

  barry:
    name: Barry
    kind: minotaur
    haunt: catacombs
    likes: heart
    hates: fright
    teaches: home
    about: The guide to the Catacombs. Is holding the map upside down.
    want: A ball of string of his own.
    secret: He knows the way out perfectly well. Up there, nobody would need to ask him anything.
    grudge: Heroes, who never stop to chat, and china shops, which started it.
    says:
      - >-
        "You can't miss it," he says. "I have, but you can't."
      - '"Left at the skull," he says. There are six million.'
      - >-
        "You are here," he says. "I can do you that much."
    warmly: He walks {who} to the corner, and then to the next, in case.
    coldly:
      - He gives {who} very clear directions.
      - He tells {who} to get lost, and that he can recommend it.
    favour:
      label: Unravel some string for Barry
      by: [handiwork, heart]
      difficulty: 7
      shows: kind
      win:
        text: >-
          {who} gives up most of a sleeve. He winds it round a horn, and feels like a professional.
        regard: {barry: 2}
      lose:
        text: It was holding up the Plantagenets.
        condition: {name: Dusty, bonus: {charm: -1}}
    gift:
      text: He takes {who} to a door marked STAFF ONLY, and looks at the ceiling.
      go: cemetery
    spite:
      text:
        - He shows {who} the scenic route.
        - He has been round ahead of {who}, correcting the arrows.
      condition: {name: Turned Around, bonus: {wits: -1}}
