# Those who haunt the top of the cube, and the hill. House.
people:
  constable_growl:
    name: Constable Growl
    kind: werewolf
    haunt: square
    night_haunt: lane
    against: mulligatawny_cat
    likes: agility
    hates: guile
    about: Will chase anything, and has no idea what to do on catching it.
    want: To make one arrest that goes all the way to the end.
    secret: He has never read the law. He ate it as a puppy, and goes by how his stomach feels.
    grudge: The Cat, and anyone who only pretends to throw the ball.
    says:
      - >-
        "Move along," he says. "Go on. Quite fast. I'll count to ten."
      - '"I am pursuing several lines of enquiry," he says, "and a van."'
      - >-
        "Anything that you say will be taken down," he says, "and brought back, and dropped, and
        taken down again."
    warmly: He salutes {who} gravely. Behind him, his tail knocks over a bin.
    coldly:
      - He writes {who}'s name in his notebook, and then buries the notebook.
      - He has a good sniff of {who}, and says that it will be used in evidence.
    favour:
      label: Let the Constable practise arresting you
      by: [paperwork, heart]
      difficulty: 8
      shows: kind
      win:
        text: '{who} talks him through it. At "anything you say" he has to stop and have a moment.'
        regard: {constable_growl: 2}
      lose:
        text: He gets as far as the catching, and then shakes {who} until the squeak comes out.
        harm: 2
    gift: {text: "He drops something wet at {who}'s feet, and looks at it, and up.", give: whistle}
    spite:
      text:
        - He fines {who} for loitering with intent to loiter.
        - He books {who} for being in possession of a leg.
      candy: -2

  scoop_maggot:
    name: Scoop Maggot
    kind: ghoul
    haunt: square
    against: mayor_gourdon
    likes: guile
    hates: heart
    teaches: burning_ears
    about: Edits the Daily Shriek. Digs things up, and not only for the paper.
    want: A front page by midnight. It need not have happened.
    secret: Whatever he makes up comes true about a week later. He has not slept since GIANT MOTH.
    grudge: The Mayor, who once confessed to something before he could print it.
    says:
      - '"Off the record?" he says, and licks his pencil.'
      - >-
        "Would you say that you were furious, or devastated? I've only room for fuming."
      - text: '"Anything more with geese?" he asks. "We had letters about {colourful}."'
        needs: {flag: colourful}
      - >-
        "If it bleeds, it leads," he says. "Which round here leaves the walls."
    warmly: He has described {who} in print as "local". It is the nicest word that he knows.
    coldly:
      - He asks how {who} spells "disgraced".
      - He asks {who} to look shifty for the picture. He says no, that was fine as it was.
    favour:
      label: Give Scoop a story
      by: [guile, charm]
      difficulty: 8
      win:
        text: LOCAL MONSTER IN NOTHING SHOCK. It runs for six pages.
        regard: {scoop_maggot: 2}
        candy: 2
      lose:
        text: He keeps the name, and changes the rest. {who} is now a bigamist.
        condition: {name: In the Papers, bonus: {charm: -2}}
    gift:
      text: He hands over a press card. The photograph is of a thumb, so it will do for anyone.
      give: press_card
    spite:
      text:
        - Tonight's Shriek has a picture of {who}, over the words IS THIS WHY?
        - The Shriek says that {who} DENIES BADGER. Nobody had asked until now.
      condition: {name: In the Papers, bonus: {charm: -2}}

  doctor_tibia:
    name: Doctor Tibia
    kind: skeleton
    haunt: square
    night_haunt: tower
    against: granny_wormwood
    likes: wits
    hates: magic
    teaches: stitch
    about: Has never lost a patient for more than a day or two.
    want: To see an interesting disease before the Pumpkinus cures it.
    secret: >-
      He never went to medical school, except as the skeleton. He picked it up from hanging around.
    grudge: Granny Wormwood, whose patients get better without even knowing the Latin.
    says:
      - '"Say aah," he says. "No, as if I were coming at you with this."'
      - He takes {who}'s pulse, and says that it can be collected on Thursday.
      - >-
        "Any history of death in the family?" he asks.
    warmly: He warms the cleaver first, for {who}.
    coldly:
      - He looks {who} up and down, and draws a dotted line.
      - >-
        He tells {who} that this will hurt a bit. He is not doing anything. It is a general
        forecast.
    favour:
      label: Come down with something new for the Doctor
      by: [guile, magic]
      difficulty: 8
      win:
        text: "{who} manages spots that go round. He names it after himself, and weeps."
        regard: {doctor_tibia: 2}
      lose: {text: He operates anyway., harm: 3}
    gift: {text: He prescribes his second-best bag. Some of it is still ticking., give: doctors_bag}
    spite:
      text:
        - He tests {who}'s reflexes, from behind, with a mallet.
        - He finds a vein on the ninth go, and says that he was only curious.
      harm: 2

  gutter:
    name: Gutter
    kind: gargoyle
    haunt: tower
    likes: heart
    hates: fright
    teaches: light_feet
    about: Six hundred years on the top ledge, with his eyes shut.
    want: A job on the ground floor.
    secret: >-
      He was never connected to the drains. Whenever it rains, he has been doing it all himself.
    grudge: People who say "don't look down". He had not thought of it until then.
    says:
      - '"Is it still there?" he asks. "The down?"'
      - >-
        "That isn't a snarl," he says. "That's just how I was when they hoisted me."
      - >-
        "They tell me that there's a lovely view," he says. "I wish that they wouldn't."
    warmly: He opens one eye for {who}. It is a great compliment, and he is sick.
    coldly:
      - He says nothing. There is a pigeon on him, and he aims it.
      - He pulls a face at {who}. It is the same one, but now it is personal.
    favour:
      label: Talk Gutter down one ledge
      by: [heart, charm]
      difficulty: 8
      shows: kind
      win:
        text: It is four inches lower. He says that the air is like wine.
        regard: {gutter: 2}
      lose: {text: "He gets as far as {who}'s shoulders, and clings.", harm: 2}
    gift: {text: He has had this tied round him since 1420. He thinks that he is ready., give: rope}
    spite:
      text:
        - It rains, on {who} only.
        - He has been saving it up since Tuesday, and {who} is underneath.
      condition: {name: Dripped On, bonus: {charm: -1}}

  the_count:
    name: The Count
    kind: vampire
    haunt: tower
    night_haunt: town_hall
    against: mr_tall
    likes: paperwork
    hates: charm
    teaches: small_change
    about: Counts the votes, the stairs and anything that you spill.
    want: To get to the end of something.
    secret: He lost count in 1911. Every figure in town since then has been a guess.
    grudge: Mr Tall, who comes out different every time.
    says:
      - '"Four thousand and six," he says, holding up a finger. "Four thousand and seven. Yes?"'
      - '"You are one," he tells {who}. "I do like to meet a round number."'
      - text: >-
          "We have been out three times," he says. "Three! I have {count_courting} to thank. Once."
        needs: {flag: count_courting}
      - >-
        "I tried sheep," he says, "for the insomnia. It was the most exciting night of my life."
    warmly: He says that he has always felt he could count {who}.
    coldly:
      - He looks along the row, and goes straight from the one before {who} to the one after.
      - He rounds {who} down.
    favour:
      label: Help the Count to finish a jar of rice
      by: [paperwork, wits]
      difficulty: 8
      win:
        text: Nine thousand and twelve. He lies back and lights a cigarette.
        regard: {the_count: 2}
      lose:
        text: '"Nearly eighty!" says {who}, of something else. He tips it all out again.'
        regard: {the_count: -1}
    gift: {text: "He has been through the town's accounts, and this was left over.", candy: 6}
    spite:
      text:
        - He audits {who}, there and then, by the ankles.
        - He carries the one. It was {who}'s, and so was the other one.
      candy: -2

  mayor_gourdon:
    name: Mayor Gourdon
    kind: pumpkinhead
    haunt: town_hall
    night_haunt: manor
    against: the_turnip
    likes: charm
    hates: wits
    about: >-
      Hollow, and re-elected for it. Governs from five in the morning to five at night, of which
      there is none.
    want: Something to declare open.
    secret: His candle went out years ago. It is a bicycle lamp, and his secretary pedals.
    grudge: The Turnip. It knows what it did.
    says:
      - >-
        "I'm glad you asked me that," he says. {who} has not spoken.
      - He shakes {who}'s hand, kisses the nearest small object, and promises it a school.
      - >-
        "Let me be perfectly clear," he says, and you can see the back of his head.
    warmly: He calls {who} "my dear old friend", and gets quite near the name.
    coldly:
      - He says that he hears what {who} is saying, and that lessons will be learned.
      - He says that {who} is exactly the kind of person he came into politics to get away from.
    favour:
      label: Find the Mayor something to open
      by: [wits, guile]
      difficulty: 8
      win:
        text: It is a jar of pickles. He speaks for twenty minutes, and there is a plaque.
        regard: {mayor_gourdon: 2}
      lose: {text: "It is an old wound of {who}'s. He uses the big scissors.", harm: 2}
    gift: {text: He creates a new post of Deputy Something. The rest is in the wash., give: sash}
    spite:
      text:
        - "{who} has been selected for a pilot scheme. It is a tax."
        - He declares {who}'s purse open.
      candy: -3

  judge_mildew:
    name: Judge Mildew
    kind: mummy
    haunt: town_hall
    likes: paperwork
    hates: fright
    teaches: bank_holiday
    about: Has sat on the bench so long that they are legally one object.
    want: Somebody to scratch a place between his shoulders. It has itched since the Ninth Dynasty.
    secret: He cannot hear a thing through the bandages. He says "guilty" and "not guilty" in turn.
    grudge: Archaeologists.
    says:
      - '"Overruled," he says, pleasantly.'
      - '"And what," he asks, "is a Thursday?" A clerk explains.'
      - text: >-
          "Haven't I hanged you?" he asks. "I never forget a neck."
        needs: {flag: night_court}
      - "{who} wishes him a good evening. He gives it six months, suspended."
    warmly: He tells {who} to approach the bench, and gives a peppermint from it.
    coldly:
      - On seeing {who}, he feels about for the little black cap.
      - He directs the jury to disregard {who}. There is no jury, so everybody does.
    favour:
      label: Go in after the Judge's itch
      by: [handiwork, agility]
      difficulty: 8
      win:
        text: It was a scarab, and it is as glad as he is. Three prisoners are pardoned.
        regard: {judge_mildew: 2}
      lose:
        text: "{who} pulls the wrong end. The court rises, and spins."
        regard: {judge_mildew: -1}
    gift: {text: "He signs a blank sheet, and says to put in anything.", give: pardon}
    spite:
      text:
        - He finds {who} in contempt, without having looked very hard.
        - He awards costs against {who}. There has not been a case, but there have been costs.
      candy: -2

  gerald:
    name: Gerald
    kind: skeleton
    haunt: town_hall
    likes: heart
    hates: muscle
    teaches: loose_tongue
    about: One of the skeletons in the Mayor's closet. We don't talk about Gerald.
    want: To be talked about.
    secret: He is not a scandal at all. He came to read the meter in 1931, and the door shut.
    grudge: Expenses, who got a whole week in the papers and has been unbearable since.
    says:
      - >-
        "You haven't seen me," he says, through the door. "But if you had, who would you tell?"
      - >-
        "I could bring down the government," he says. "I just need to be in the right place,
        emotionally."
      - >-
        "A man from the papers looked in last week," he says. "He wanted the lavatory, but still."
    warmly: He opens the door a whole foot for {who}, and moves a coat.
    coldly:
      - '"No comment," says the closet, before {who} has asked.'
      - He says that he knows something about {who}. He is sure that he will, shortly.
    favour:
      label: Start a whisper about Gerald
      by: [guile, charm]
      difficulty: 8
      win:
        text: By the time it gets back to him there is a yacht in it. He is radiant.
        regard: {gerald: 2}
      lose: {text: It gets about as "Gerard"., regard: {gerald: -1}}
    gift:
      text: He slips {who} something that he has been sitting on.
      give: skeleton_key
      rumour: true
    spite:
      text:
        - He leaks {who}.
        - A source close to the coats has been talking about {who}.
      condition: {name: Leaked, bonus: {guile: -2}}

  mrs_noggin:
    name: Mrs Noggin
    kind: headless landlady
    haunt: pub
    against: mr_smarm
    likes: muscle
    hates: paperwork
    teaches: nerve
    about: Keeps the Slaughtered Pun. The body pulls the pints, and the head does the listening.
    want: An hour off, both of her at once.
    secret: >-
      The head and the body are not a pair. They met at Lost Property, and have never been happier.
    grudge: Mr Smarm, who looks at her pub and says "eight flats".
    says:
      - >-
        "What'll it be, my lover?" she asks, from between the pickled eggs.
      - >-
        "Don't mind her," says the head, of the body. "She's been on her feet all night."
      - >-
        "Long face?" she says. "Leave it behind the bar, somebody'll claim it."
    warmly: She has {who}'s glass ready. It is the one with the bottom in.
    coldly:
      - She has herself turned to face the wall.
      - The head says that there are no hard feelings. The body is rolling up its sleeves.
    favour:
      label: Mind Mrs Noggin's bar for an hour
      by: [muscle, charm]
      difficulty: 8
      shows: kind
      win:
        text: She goes dancing, and watches. {who} has only had to bar one wardrobe.
        regard: {mrs_noggin: 2}
        candy: 2
      lose:
        text: "{who} gives the head a wipe and hangs it up with the tankards."
        regard: {mrs_noggin: -1}
    gift:
      text: '"On the house," she says. It was, and has a bit of slate in it.'
      give: bottled_nerve
    spite:
      text:
        - She has found {who}'s slate. It goes on round the back.
        - She rings the bell, and says that it is {who}'s round.
      candy: -2

  snake_eyes:
    name: Snake-Eyes Sal
    kind: gorgon
    haunt: pub
    likes: guile
    hates: fright
    teaches: benefit
    about: Runs the skulls and bones. Has a perfect poker face, and nine that give everything away.
    want: A haircut that everybody involved can agree on.
    secret: Her stare wore off years ago. The statues in her yard are paid by the hour.
    grudge: Heroes with shiny shields, and anyone who says "smile".
    says:
      - '"Sit down, sugar," she says. "Everybody wins." One of the snakes shakes its head.'
      - She touches her dark glasses. The whole room studies its drink.
      - {text: "She has a fringe now. It waves at {janice}.", needs: {flag: janice}}
      - >-
        "I was married," she says. "He's in the garden. The birds love him."
    warmly: She does not look up, but all her hair is pleased to see {who}.
    coldly:
      - She lowers her glasses a quarter of an inch.
      - She says that it is lovely to see {who}. Her hair has to be held back.
    favour:
      label: Get Sal's snakes to agree on a style
      by: [charm, paperwork]
      difficulty: 8
      win:
        text: It goes to a second ballot, and they settle on a beehive.
        regard: {snake_eyes: 2}
      lose: {text: "{who} suggests taking an inch off.", harm: 3}
    gift:
      text: >-
        "These were my mother's," she says. They still roll towards her.
      give: loaded_bones
    spite:
      text:
        - She gives {who} a look. It is only a look, but {who} takes no chances.
        - She takes off her glasses, to clean them. {who} keeps very still for an hour.
      condition: {name: Petrified, bonus: {agility: -2}}

  mr_smarm:
    name: Mr Smarm
    kind: ghoul
    haunt: crescent
    likes: guile
    hates: heart
    teaches: service_charge
    about: A letting agent. Once described a well as a garden flat.
    want: A nice way of saying "no floor".
    secret: He cannot afford the rents either. He sleeps in whichever flat he showed last.
    grudge: Tape measures in the hands of the public.
    says:
      - >-
        "I've had a lot of interest in this conversation," he says, "so I'd move quickly."
      - He looks at the gap between {who}'s feet. "Is anybody using that?"
      - >-
        "It's not a hole," he is saying to somebody. "It's a sunken lack of floor."
    warmly: He tells {who}, in confidence, that "cosy" means that it closes.
    coldly:
      - He describes {who} as having potential, and being in need of some updating.
      - He is showing a young couple round the place where {who} is standing.
    favour:
      label: Write the particulars for Mr Smarm
      by: [guile, wits]
      difficulty: 8
      win:
        text: '"Double-height living, with direct access to the cellar." He has to loosen his tie.'
        regard: {mr_smarm: 2}
        candy: 2
      lose: {text: "{who} goes to have a look at it first.", harm: 3}
    gift:
      text: He gives {who} a clipboard. "Nobody," he says, "has ever asked me why."
      give: clipboard
    spite:
      text:
        - He charges {who} a fee for the meeting, and a renewal fee when it goes on.
        - He finds wear and tear on {who}, and takes it out of the deposit.
      candy: -2

  tamsin:
    name: Tamsin
    kind: living person
    haunt: crescent
    night_haunt: drive_in
    likes: fright
    hates: paperwork
    about: Moved here for the atmosphere. Has a podcast about being the only one with a pulse.
    want: To meet a real local, and have it be really real.
    secret: She died in March. Hugo has not noticed, and it would ruin the podcast.
    grudge: The people who moved here just after she did, and spoiled it.
    says:
      - >-
        "I love that you're just so unapologetically decomposing," she says.
      - >-
        "We don't think of it as a curse," she says. "We think of it as a practice."
      - text: >-
          "I've been doing a lot of work on my boundaries," she says. "Especially the one with the
          beyond."
        needs: {flag: seance}
      - >-
        "Where are you from?" she asks. "No, but where are you buried from?"
    warmly: She introduces {who} to people as "my monster friend".
    coldly:
      - She is holding space for {who}. It is some distance away.
      - She says that she has forgiven {who}, in three parts, with a bonus episode.
    favour:
      label: Be authentic on Tamsin's podcast
      by: [fright, charm]
      difficulty: 8
      shows: honest
      win:
        text: "{who} groans for forty minutes. It is brought to you by a mattress."
        regard: {tamsin: 2}
      lose:
        text: She stops the tape and asks if {who} could do it more like the ones in films.
        condition: {name: Self-Conscious, bonus: {fright: -2}}
    gift:
      text: She gives {who} some of her starter. It is the most undead thing in town.
      give: sourdough
    spite:
      text:
        - She has done an episode on toxic people, with {who}'s address.
        - She has told her listeners not to go after {who}, and how to spell it.
      condition: {name: Called Out, bonus: {charm: -1}}

  baroness_nightshade:
    name: Baroness Nightshade
    kind: vampire
    haunt: manor
    against: brenda
    likes: charm
    hates: muscle
    teaches: old_friend
    about: Your landlady. The blood is the smaller part of the rent.
    want: To know what she looks like. The painters all lie, and the mirrors will not be drawn.
    secret: She lost Dunbitin to her butler at cards in 1790. She rents, and he has just put it up.
    grudge: Brenda, who has taught the tenants to compare notes.
    says:
      - >-
        "Number 13!" she cries. "Don't tell me your name, I shall only get attached."
      - '"I think of you all as family," she says. She has outlived three of those.'
      - text: '"You must come to dinner again," she says. "We are so often short."'
        needs: {flag: thirteen_at_table}
      - >-
        "I was poor once," she says. "It was fancy dress. I went as you."
    warmly: She offers {who} a chair, and does not mention what it costs by the hour.
    coldly:
      - She looks at {who} as at a drain that she has been told about.
      - She asks Creak whether {who} is a fixture or a fitting.
    favour:
      label: Describe the Baroness's face to her
      by: [charm, guile]
      difficulty: 9
      shows: honest
      win:
        text: >-
          {who} says that it is the sort that ships are sunk by. She has it written down and hung in
          the hall.
        regard: {baroness_nightshade: 2}
      lose:
        text: "{who} mentions the spinach. It has been there since the Regency."
        regard: {baroness_nightshade: -1}
    gift: {text: She returns part of a deposit. A footman faints., candy: 8}
    spite:
      text:
        - She has noticed that {who} is using the air in the flat.
        - She has had {who}'s view valued. It is of a wall, but it is her wall.
      candy: -3

  creak:
    name: Creak
    kind: suit of armour
    haunt: manor
    likes: paperwork
    hates: agility
    teaches: alarm
    about: The butler at Dunbitin. Can be heard disapproving from three rooms away.
    want: Oil. He would never ask.
    secret: The knight got out in 1340, "for five minutes". Creak is still keeping his place.
    grudge: People who lift the visor and say "hello-o-o".
    says:
      - '"I shall see whether Madam is in," he says, "and whether you are."'
      - '"Very good," he says. It echoes, and the echo does not think so.'
      - >-
        "Will that be all?" he asks, looking {who} over. "I feared so."
    warmly: He announces {who} with one more title than {who} has.
    coldly:
      - He takes {who}'s coat, and does not say where.
      - He announces {who} as "a person", after a pause for research.
    favour:
      label: Oil Creak, without its being mentioned
      by: [handiwork, guile]
      difficulty: 8
      shows: kind
      win:
        text: >-
          {who} trips, with a sardine. He glides away in utter silence, and is heard to sob in the
          pantry.
        regard: {creak: 2}
      lose: {text: It is treacle., regard: {creak: -1}}
    gift: {text: "He presents a gauntlet. He has another, and seldom claps.", give: gauntlet}
    spite:
      text:
        - He shuts the door a moment before {who} has finished using it.
        - He brushes a speck from {who}'s shoulder. He is wearing the mace.
      harm: 2

  mulligatawny_cat:
    name: Mulligatawny Cat
    kind: cat
    haunt: lair
    against: constable_growl
    likes: guile
    hates: heart
    teaches: [missing_stair, slight_toad]
    about: A great sorcerer, the colour of soup. Has not decided about you.
    want: To be let out. Then to be let in.
    secret: >-
      The lair, the hex and the dreadful name all guard one cardboard box. It is too small, and he
      sits in it.
    grudge: Constable Growl, on principle.
    says:
      - He looks at {who}, puts a paw against a priceless vase, and goes on looking.
      - '"I sent for you," he says, "so that you could watch me leave."'
      - text: >-
          "You sat on my nephew's jury," he tells the air, or possibly {cat_acquitted}. "He did it,
          you know."
        needs: {flag: cat_acquitted}
      - >-
        He stares at a spot just above {who}'s shoulder, until {who} has to look. "No," he says.
        "It's gone in."
    warmly: He sits with his back to {who}. There is no higher honour.
    coldly:
      - He comes and sits on {who}'s lap. Slowly, the claws go in.
      - He looks at {who}, and then, at length, washes something.
    favour:
      label: Hold the door for the Cat
      by: [paperwork, heart]
      difficulty: 9
      win:
        text: Out, in, out, in. On the fortieth he stops exactly halfway, and is content.
        regard: {mulligatawny_cat: 2}
      lose: {text: '{who} says "well, make your mind up".', harm: 3}
    gift: {text: He leaves something on the pillow. By great good luck it is a wand., give: wand}
    spite:
      text:
        - He pushes {who} off something.
        - He shows {who} his tummy. It is a trap, and everybody knows that it is a trap.
      harm: 2

  crouton:
    name: Crouton
    kind: mouse
    haunt: lair
    likes: heart
    hates: fright
    teaches: hindsight
    about: The Cat's secretary. Is also pencilled in for Friday.
    want: To have Friday moved.
    secret: The Cat cannot do magic at all. It is Crouton, behind the cushion, working the paws.
    grudge: Whoever designed the better mousetrap.
    says:
      - >-
        "It's a good job," he says. "They've said that I'm very much part of the next course."
      - He checks the diary. "He can ignore you at ten, or there's a cancellation now."
      - >-
        "He gave me a little jacket for my birthday," he says. "Pastry."
      - '"He lets me run almost to the door," he says. "It''s a very flexible arrangement."'
      - '"I''ve been offered a wheel," he says, "but I don''t know. Is it a step up?"'
    warmly: He has put {who} down as next of kin.
    coldly:
      - He says that he will pass that on, and eats it.
      - He offers {who} an appointment on Friday, in his place.
    favour:
      label: Move Crouton's Friday in the Cat's diary
      by: [guile, paperwork]
      difficulty: 8
      win:
        text: Friday is now the thirty-first of Never. He takes up a long novel.
        regard: {crouton: 2}
      lose: {text: "{who} is now Thursday.", condition: {name: Pencilled In, bonus: {any: -1}}}
    gift: {text: He hands over his life's savings. It has a rind., give: sandwich, candy: 3}
    spite:
      text:
        - He has mentioned to the Cat that {who} rustles.
        - He has put a little catnip in {who}'s file, and left it on the Cat's chair.
      regard: {mulligatawny_cat: -1}

  the_dutchman:
    name: The Dutchman
    kind: ghost
    haunt: terminus
    likes: agility
    hates: paperwork
    teaches: light_feet
    about: Drives the bus, and is doomed never to stop. You talk to him a lap at a time.
    want: A cup of tea. They keep holding one out.
    secret: There is no curse. He came from ships, and nobody has shown him which one is the brake.
    grudge: People who ring the bell twice.
    says:
      - >-
        "Four hundred years," he cries, going past, and a quarter of an hour later, "without a wee."
      - '"Woe!" he calls. "Woe! Plenty of room on top!"'
      - '"Tell my wife," he shouts. It is thought that there is more.'
      - '"Does this go to the cemetery?" somebody calls. "Eventually!" he howls.'
    warmly: He slows to forty for {who}.
    coldly:
      - He finds a puddle, and comes round again for it.
      - '"Not in service," he cries, at {who} personally.'
    favour:
      label: Pass the Dutchman a cup of tea
      by: [agility, handiwork]
      difficulty: 8
      shows: kind
      win:
        text: >-
          {who} runs alongside with the saucer. Next time round, the cup comes back, and a cry of
          "sugar".
        regard: {the_dutchman: 2}
      lose: {text: "{who} does not let go of the handle.", harm: 3}
    gift: {text: He throws down something from the rigging., give: rope, candy: 2}
    spite:
      text:
        - He clips {who}, in both senses.
        - He opens the door for {who}, at sixty.
      harm: 2

  mr_oddments:
    name: Mr Oddments
    kind: patchwork man
    haunt: windmill
    against: doctor_tibia
    likes: handiwork
    hates: fright
    teaches: stitch
    about: Was cornered here by a mob in 1818, and stayed on to do the teas.
    want: To be called by his own name, and not the doctor's.
    secret: The mob had only come to return his hat. He started the fire himself, doing toast.
    grudge: Doctor Tibia, who keeps looking at him and saying "I'd have done that differently".
    says:
      - '"Fire bad," he says. "But then I thought, is it, though? Or is it a unique selling point?"'
      - '"I have my father''s eyes," he says. "He has asked about them."'
      - '"People say that I am a warning against ambition," he says. "Jam first, or cream?"'
      - '"I taught myself to read from Paradise Lost," he says. "It shows in the menu."'
    warmly: He gives {who} the table away from the trapdoor.
    coldly:
      - He asks if {who} would like to come and throw flowers in the lake.
      - He says that part of him still likes {who}, but it is only a foot.
    favour:
      label: Get a coach party to call Mr Oddments by his name
      by: [fright, paperwork]
      difficulty: 8
      shows: kind
      win:
        text: >-
          "Actually," says {who}, forty times. It is the proudest hour in the history of the word.
        regard: {mr_oddments: 2}
      lose: {text: "They now call him by {who}'s.", regard: {mr_oddments: -1}}
    gift:
      text: He lends {who} his spare hands. They were a watchmaker's.
      condition: {name: Spare Hands, bonus: {handiwork: 3}, lasts: evening}
      give: strong_tea
    spite:
      text:
        - He pats {who} on the head, and does not know his own strength. He does.
        - He gives {who} a piece of his mind. It is the piece with the bolt in.
      harm: 2
