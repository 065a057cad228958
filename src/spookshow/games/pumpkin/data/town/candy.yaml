# What candy buys, and how it is earned. House.
wares:
  skeleton_key:
    name: skeleton key
    price: 5
    tags: tools
    about: Opens locks, and tests that need tools. Its owner would like it back by Christmas.
    bonus: {handiwork: 1}

  spade:
    name: spade
    price: 6
    tags: tools
    about: Call it what you like. It counts as tools.
    bonus: {muscle: 1}
  rope: {name: length of rope, price: 4, about: "One previous owner, briefly.", bonus: {agility: 1}}
  wand:
    name: second-hand wand
    price: 8
    tags: magic
    about: Lets anyone try magic. Pulls to the left.

  grimoire:
    name: Hexes for the Hopeless
    price: 12
    tags: magic
    about: Lets anyone try magic. Someone has underlined the screams.
    bonus: {magic: 1}

  doctors_bag:
    name: doctor's bag
    price: 6
    tags: medicine
    about: Counts as medicine. Mostly saws.
    bonus: {heart: 1}

  x_ray_specs:
    name: X-ray spectacles
    price: 7
    tags: perception
    about: For noticing hexes. Skeletons look just the same.
    bonus: {wits: 1}
  lantern:
    name: young lantern
    price: 4
    tags: perception
    about: Notices hexes, and asks if you are nearly there yet.
  clipboard:
    name: clipboard
    price: 5
    about: Nobody has ever been stopped while holding one.
    bonus: {paperwork: 1}
  rubber_stamp:
    name: rubber stamp
    price: 12
    about: It says APPROVED, and who is to say otherwise?
    bonus: {paperwork: 2}
  false_moustache:
    name: false moustache
    price: 5
    about: Needs feeding twice a week.
    bonus: {guile: 1}
  press_card:
    name: press card
    price: 8
    about: Admits the bearer to other people's business.
    bonus: {guile: 1, wits: 1}
  loaded_bones:
    name: loaded bones
    price: 10
    about: They fall the way that they were brought up to.
    bonus: {guile: 2}
  sash:
    name: sash of office
    price: 6
    about: It says DEPUTY, and then goes round the back.
    bonus: {charm: 1}
  buttonhole:
    name: dead carnation
    price: 5
    about: For the buttonhole. It was a lovely service.
    bonus: {charm: 1}
  chains:
    name: set of chains
    price: 5
    about: Forged in life, by somebody else. Good rattle.
    bonus: {fright: 1}
  whistle:
    name: police whistle
    price: 5
    about: Only werewolves and the guilty can hear it.
    bonus: {fright: 1}
  crayon:
    name: unspeakable crayon
    price: 10
    about: Do not colour anything that you want to keep.
    bonus: {fright: 1, magic: 1}
  handkerchief:
    name: wet handkerchief
    price: 4
    about: Has been through a great deal, and understands.
    bonus: {heart: 1}
  hard_hat: {name: hard hat, price: 5, about: Will be found undamaged., bonus: {muscle: 1}}

  gauntlet:
    name: left gauntlet
    price: 6
    size: small
    about: For throwing down. Carries trays by itself if left alone.
    bonus: {muscle: 1}

  knuckleduster:
    name: crown jewel
    price: 9
    size: medium
    about: By appointment to Her Majesty, and to your jaw.
    bonus: {fright: 1}
  running_shoes:
    name: liquorice running shoes
    price: 6
    about: Good for a mile, or a light lunch.
    bonus: {agility: 1}
  ladle: {name: ladle, size: small, about: You know what it did., bonus: {heart: 1}}
  frying_pan: {name: frying pan, price: 4, size: small, about: "Non-stick, on the outside."}

  sandwich:
    name: sandwich
    price: 1
    about: Heals a little. Do not lift the lid.
    used:
      text:
        - It puts up less of a fight than most.
        - "{who} eats it. It was egg, or has become egg."
        - The crusts have been cut off, in self-defence.
      heal: 3
  milkshake:
    name: bottomless milkshake
    price: 2
    about: Heals. Hold it level, as it really has no bottom.
    used: {text: "{who} drinks until the noise comes, and the noise goes on for a minute.", heal: 5}
  tonic:
    name: wolf's-hair tonic
    price: 3
    about: Heals, and lifts whatever hinders you.
    used: {text: "{who} is better at once, for fear of a second spoonful.", heal: 5, cure: true}

  bottled_nerve:
    name: bottle of nerve
    price: 3
    about: A shift's worth of fright and muscle.
    used:
      text: "{who} drinks it, and eats the bottle."
      condition: {name: Full of Nerve, bonus: {fright: 2, muscle: 2}}

  like_potion:
    name: like potion
    price: 3
    about: For a shift, people think that you seem nice.
    used:
      text: "{who} dabs it on. Heads turn, about halfway."
      condition: {name: Likeable, bonus: {charm: 2, heart: 2}}

  vanishing_cream:
    name: jar of vanishing cream
    price: 4
    about: A shift of going unnoticed.
    used:
      text: "{who} rubs it in, and is interrupted twice in the next minute. It works!"
      condition: {name: Overlooked, bonus: {guile: 3, agility: 1}}

  strong_tea:
    name: flask of strong tea
    price: 4
    about: Helps with everything, for a shift.
    used:
      text: Nothing has changed, but {who} has had a cup of tea.
      condition: {name: Fortified, bonus: {any: 1}}
      heal: 2

  gobstopper:
    name: everlasting toothache
    price: 2
    about: A burst of speed, for one test.
    used:
      text: "{who} bites down, and leaves the ground."
      condition: {name: Sugar Rush, bonus: {agility: 3, muscle: 3}, lasts: test}

  sourdough:
    name: sourdough starter
    price: 3
    about: Let it out, and it will back you up once.
    used:
      text: "{who} loosens the lid. It rises."
      condition: {name: Backed by Dough, bonus: {fright: 4}, lasts: test}

  pardon:
    name: blank pardon
    price: 8
    about: Lifts what hinders you, and settles one matter of red tape.
    used:
      text: '{who} fills in "everything".'
      condition: {name: Pardoned, bonus: {paperwork: 4}, lasts: test}
      cure: true

  union_card:
    name: union card
    price: 4
    about: Two hundred zombies will help you, once.
    used:
      text: "{who} holds it up. For a long time nothing happens, and then it arrives."
      condition: {name: Solidarity, bonus: {any: 4}, lasts: test}

  return_ticket:
    name: return ticket
    price: 7
    about: Straight to the cemetery from anywhere, Hell included.
    used:
      text: A conductor who was not there clips it, and {who} comes up between the begonias.
      go: cemetery
  single_ticket:
    name: single to Hell
    price: 1
    about: It is a small bottle with a skull on it.
    used: {text: "It tastes of almonds, and then of carpet.", go: hell}

shops:
  surgery:
    name: Doctor Tibia's Barrow
    at: square
    keeper: doctor_tibia
    stock: [tonic, doctors_bag, sandwich]
  ironmonger:
    name: Rack and Ruin, Ironmongers
    at: square
    shift: dusk
    stock: [spade, rope, chains, frying_pan, clipboard]
  bar:
    name: The Jug and Throttle
    at: pub
    keeper: mrs_noggin
    stock: [bottled_nerve, sandwich, strong_tea]
  front_door:
    name: Granny's Front Door and Back Door
    at: swamp
    keeper: granny_wormwood
    stock: [wand, tonic, like_potion, vanishing_cream, single_ticket]
  coat:
    name: Mr Tall's Coat
    at: lane
    keeper: mr_tall
    stock: [skeleton_key, false_moustache, x_ray_specs, wand, press_card]
  after_nine:
    name: Fell Off a Hearse
    at: lane
    shift: night
    stock: [loaded_bones, rubber_stamp, pardon, knuckleduster]

  factory_shop:
    name: The Factory Shop
    at: factory
    keeper: ginger_ted
    shift: dusk
    stock: [gobstopper, running_shoes, like_potion]
  diner: {name: Wanda's Tray, at: drive_in, keeper: wanda, stock: [milkshake, sandwich, strong_tea]}
  florist:
    name: Wreaths While You Wait
    at: cemetery
    keeper: old_hob
    stock: [buttonhole, handkerchief, spade, return_ticket]
  tea_room:
    name: The Mob Cap Tea Room
    at: windmill
    keeper: mr_oddments
    stock: [strong_tea, sandwich, frying_pan]
  left_luggage:
    name: Unclaimed Luggage
    at: terminus
    stock: [false_moustache, handkerchief, hard_hat, return_ticket]
  farm_gate:
    name: The Farm Gate
    at: patch
    keeper: farmer_mangel
    stock: [lantern, sandwich, rope]
  book_sale:
    name: Withdrawn from Circulation
    at: school
    keeper: miss_quire
    stock: [grimoire, clipboard]
  gift_shop:
    name: Exit Through the Gift Shop
    at: hell
    keeper: malcolm
    stock: [return_ticket, chains, strong_tea]

jobs:
  paper_round:
    label: Cry the Daily Shriek
    at: square
    boss: scoop_maggot
    by: [fright, charm]
    difficulty: 7
    win:
      text:
        - '"READ ALL ABOUT IT," screams {who}, "OR ELSE." It sells out.'
        - "{who} makes up better headlines than the real ones, which were also made up."
      candy: 4
    lose:
      text:
        - "{who} shouts the whole story, so that nobody needs to buy it."
        - Somebody asks what the news is, and {who} says "oh, nothing much".
      regard: {scoop_maggot: -1}

  pigeons:
    label: Clear the pigeons off the tower
    at: tower
    boss: gutter
    by: [agility, fright]
    difficulty: 8
    win:
      text:
        - They leave, under protest, for the other side of the tower. It is a job for life.
        - "{who} explains to them about the Mayor's hat. They go at once."
      candy: 5
    lose:
      text:
        - The pigeons clear {who} off the tower.
        - >-
          {who} says "shoo", with a big gesture, and had been using that hand.
      harm: 3

  public:
    label: Be the public, at a consultation
    at: town_hall
    boss: mayor_gourdon
    by: paperwork
    difficulty: 7
    win:
      text:
        - "{who} is consulted for two hours, and manages not to say anything."
        - "{who} is shown three plans, and prefers the one that has been built."
      candy: 4
    lose:
      text:
        - "{who} has a view. The whole thing has to be held again."
        - "{who} asks what it will cost, and is removed for abusive language."
      regard: {mayor_gourdon: -1}

  chucking_out:
    label: Chuck out the drunks
    at: pub
    boss: mrs_noggin
    by: [muscle, fright]
    difficulty: 8
    needs: {shift: night}
    win:
      text:
        - "{who} gets them all into the street, and most of the right legs with them."
        - "{who} calls time. Time comes, with his scythe, and the place empties."
      candy: 6
    lose:
      text:
        - One of them is a poltergeist, and does the chucking.
        - "{who} gets carried away, and chucks out the piano, the bar and {who}."
      harm: 3

  bump:
    label: Go bump in the night
    at: crescent
    by: [fright, agility]
    difficulty: 7
    win:
      text:
        - Number 6 cannot get off to sleep without it. {who} throws in a creak for nothing.
        - "{who} does the stairs, the landing and one slow doorknob. They ask for a card."
      candy: 4
    lose:
      text:
        - It is a real bump.
        - >-
          {who} goes "boing". There is a complaint, and a boot.
      harm: 2
      candy: 1

  conducting:
    label: Collect the fares
    at: terminus
    boss: the_dutchman
    by: [agility, paperwork]
    difficulty: 8
    win:
      text:
        - Some of the passengers have been on since 1680, and it has mounted up.
        - >-
          {who} says "hold tight" to a thing with ninety arms, and gets the fare out of it later.
      candy: 5
    lose:
      text:
        - "{who} is on the stairs when the bus goes over the edge of the world."
        - A hydra wants to go as one adult. {who} takes it up with the wrong head.
      harm: 2

  rebuilding:
    label: Help to put the windmill back up
    at: windmill
    boss: mr_oddments
    by: [handiwork, muscle]
    difficulty: 7
    win:
      text:
        - >-
          {who} does the beam that falls in flames. It is lovely work, and will last until Saturday.
        - "{who} suggests brick, and is paid to keep quiet."
      candy: 4
    lose:
      text:
        - "{who} is sawing the plank that {who} is on. It is traditional."
        - The sails go on backwards, and the flour turns into wheat, with {who} in it.
      harm: 2

  hymns:
    label: Be a multitude
    at: twilight
    boss: matron
    by: [fright, charm]
    difficulty: 7
    win:
      text:
        - >-
          {who} stands under the window and murmurs. Upstairs, somebody says that it is a good
          house.
        - "{who} cries out for rain, in several voices, and Matron does the watering can."
      candy: 4
    lose:
      text:
        - One of them looks out, and asks where the rest are.
        - "{who} is so convincing that one of them starts a flood."
      regard: {matron: -1}

  portrait:
    label: Be the eyes in a portrait
    at: manor
    boss: creak
    by: [paperwork, guile]
    difficulty: 8
    win:
      text:
        - "{who} follows people round the room for three hours, and hears a thing or two."
        - "{who} looks shifty from eight until ten, and is much admired for the brushwork."
      candy: 4
      rumour: true
    lose:
      text:
        - The ninth Baron sneezes.
        - "{who} follows somebody right out of the room, frame and all."
      regard: {creak: -1}

  red_dot:
    label: Be the red dot
    at: lair
    boss: crouton
    by: agility
    difficulty: 8
    win:
      text:
        - Up the wall, across the ceiling, and gone. The Cat pretends that he was not trying.
        - "{who} stops on the Cat's own paw, and lets him think about it."
      candy: 6
    lose:
      text:
        - No one has ever caught the red dot before. He does not know when to stop.
        - "{who} stops for breath."
      harm: 4

  sugar:
    label: Dig sugar
    at: mine
    boss: mine_foreman
    needs: {no_flag: on_strike}
    by: muscle
    difficulty: 8
    win:
      text:
        - "{who} digs out nine tons of money, and is paid five candy."
        - It is a good shift. The roof stays on, and somebody's arm turns up.
      candy: 5
    lose:
      text:
        - "{who} strikes sherbet, with a wet pick."
        - "{who} goes through into the cellar of the dentist, who has been waiting."
      harm: 3
      candy: 1

  tasting:
    label: Taste the new line
    at: factory
    boss: ginger_ted
    by: [muscle, wits]
    difficulty: 8
    win:
      text:
        - >-
          "Gooseberry," says {who}, "and then dread." They were going for that.
        - "{who} reports that it is like licking a memory of a stamp. It goes into production."
      candy: 5
    lose:
      text:
        - It is a three-course dinner. It has the table in it.
        - It is the one that blows you up like a ball. They say that they always get that one first.
      condition: {name: Bloated, bonus: {agility: -2}}
      candy: 1

  mourner:
    label: Make up the numbers at a funeral
    at: cemetery
    boss: widow_keen
    by: [heart, charm]
    difficulty: 7
    win:
      text:
        - "{who} sobs so well that the deceased leans out and asks how they knew each other."
        - "{who} has to be held back from the grave, and charges for the holding."
      candy: 4
    lose:
      text:
        - "{who} catches the wreath, and cheers."
        - "{who} asks the widow if she is doing anything later."
      regard: {widow_keen: -1}

  filing:
    label: Lay files to rest
    at: mausoleum
    boss: miss_ledger
    by: [paperwork, wits]
    difficulty: 8
    win:
      text:
        - "{who} does from Aaargh to Abomination, and says a few words over each."
        - >-
          {who} finds that everything can go under M, for Miscellaneous, and clears nine centuries.
      candy: 5
    lose:
      text:
        - "{who} is filed, and it is some time before anybody asks for that drawer."
        - A drawer opens, and it is not one of the ones with paper in.
      condition: {name: Creased, bonus: {agility: -1}}

  stirring:
    label: Stir the pot for Granny
    at: swamp
    boss: granny_wormwood
    by: [magic, muscle]
    difficulty: 7
    win:
      text:
        - Widdershins, for an hour, pushing things back under.
        - It is easy, once {who} has stopped answering it.
      candy: 4
    lose:
      text:
        - "{who} stirs it the other way, and it turns back into ingredients. They are livid."
        - "{who} is told not to let it catch. It catches {who}."
      harm: 2

  lookout:
    label: Keep a lookout
    at: lane
    boss: queen_knuckles
    by: [wits, guile]
    difficulty: 8
    win:
      text:
        - "{who} hoots like an owl at just the right moment. Nobody says what the crime was."
        - Nothing comes. {who} describes it so well that there is a bonus.
      candy: 6
    lose:
      text:
        - >-
          {who} sees the Constable coming, and says "evening, Constable, they're in there".
        - "{who} forgets the signal, and goes in to ask."
      regard: {queen_knuckles: -1, constable_growl: 1}

  usher:
    label: Tell the audience that it is only a film
    at: drive_in
    boss: wanda
    by: [heart, charm]
    difficulty: 7
    win:
      text:
        - >-
          "There's no such thing as accountants," says {who}, from car to car.
        - "{who} holds a troll's hand through the scene with the mortgage."
      candy: 4
    lose:
      text:
        - "{who} looks at the screen."
        - >-
          "It's only a film," says {who}. "Based on a true story," says the screen.
      condition: {name: Shaken, bonus: {fright: -2}}

  exhibit:
    label: Be dissected by the third form
    at: school
    boss: miss_quire
    by: [heart, muscle]
    difficulty: 7
    win:
      text:
        - They put nearly everything back, and {who} can keep the labels.
        - A girl at the front finds something that {who} has been looking for since Easter.
      candy: 5
    lose:
      text:
        - There is a bit left over. It was probably not doing much.
        - The bell goes halfway through.
      harm: 3
      candy: 2

  prodding:
    label: Cover a devil's break
    at: hell
    boss: malcolm
    by: [fright, muscle]
    difficulty: 7
    win:
      text:
        - "{who} prods a banker for twenty minutes, and is surprised to be paid as well."
        - It is mostly telling people that their call is important. {who} has a gift.
      candy: 5
    lose:
      text:
        - The damned say that it is not the same, and show {who} how it is done.
        - "{who} holds the fork by the wrong end, and is thanked by a tyrant for the rest."
      condition: {name: Prodded, bonus: {agility: -1}}

  dusting:
    label: Dust the skulls
    at: catacombs
    boss: barry
    by: [paperwork, handiwork]
    difficulty: 7
    win:
      text:
        - "{who} does the first thousand. They tip, with what was left on their eyes."
        - One asks for a bit more off the top, and they all laugh. It is the joke that they have.
      candy: 4
    lose:
      text:
        - One sneezes. It goes along the shelves like applause.
        - "{who} blows. It was all that was left of the Bishop of Ely."
      condition: {name: Dusty, bonus: {charm: -1}}
