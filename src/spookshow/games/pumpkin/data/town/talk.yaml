# What is going round, and what the town says between troubles. House.
rumours:
  daytime:
    text: >-
      They say that there used to be a thing between five and five, called "day". It was stopped
      after complaints.
  corners: {text: "The world has eight corners, and the council can account for only seven."}
  boiler: {text: "The boiler at number 13 has been seen out, at Night, looking at larger houses."}
  growl_law:
    text: Constable Growl was asked to quote the law on trespass, and brought up a bit of it.
  moth: {text: "Scoop Maggot has been buying mothballs by the ton, and will not say why."}
  hook:
    text: >-
      There is a little hook in the top of Doctor Tibia's head. He says that all doctors have them.
  pedals:
    text: Stand near the Mayor when he is being brilliant, and you can hear somebody pedalling.
  verdicts: {text: "Old lags at the Town Hall will do anything to go second, fourth or sixth."}
  statues: {text: One of the statues in Sal's yard has been seen at the bus stop.}
  breath: {text: Tamsin's breath does not show on cold nights. She says that it is a technique.}
  butler:
    text: On the first of the month, the Baroness hides behind the sofa when her own butler knocks.
  delivery: {text: Something came for the Cat in 1950. He threw away the something.}
  carts: {text: "Carts go into the sugar mine at Night, and they go in full."}
  crunch:
    text: Uncle Hieronymous has been heard crunching, in private. It did not sound like toffee.
  hob_cold: {text: Old Hob had a cold last winter. A cold! And then he got better!}
  fish_food:
    text: >-
      Mr Grim buys a very small tub of ants' eggs every month, and says that they are for a plague.
  leeks:
    text: Granny Wormwood gets through a great many leeks, for someone in the curse business.
  crackers: {text: Never pull a cracker in front of Derek. He goes very quiet.}
  crows: {text: The crows at the patch have all got new waistcoats.}
  slippers:
    text: >-
      Nobody has seen Queen Knuckles after ten. It is thought that she is doing something too
      dreadful to watch.
  onions: {text: Widow Keen's greengrocer has bought a boat.}
  stare:
    text: >-
      The air by the Cat's flap is hexed. You can spot it with sharp eyes or a little magic, but it
      takes magic to shift.
  wands:
    text: Anyone can do magic with a wand from Granny's. Anyone can do surgery with a saw, too.
  lessons:
    text: >-
      Half the town knows a spell or two, and will teach it for candy. It is how they got that way.
  favours:
    text: >-
      Everybody here wants something. Ask, do it, and they will be embarrassed into giving you a
      present.
  hell_rents: {text: People are dying just for the heating. The Mayor's cannon is the quickest way.}
  tongue:
    text: >-
      There is a spell that gets secrets out of people. It is in the library, in the part that
      bites.
  knight:
    text: >-
      A very old man in long underwear was asking the way to Dunbitin. He said that he had only
      popped out.
  rice:
    text: The Count was heard to say "roughly", and then to look round.
  gargoyle:
    text: The plumber went up to see to Gutter's pipe, and came down very thoughtful.
  meter:
    text: The Gas Board is still holding a job open for somebody. It has been since 1931.
  wedding_photo:
    text: In Mrs Noggin's wedding photograph, she is a foot shorter from the neck down.
  show_flat:
    text: Whichever flat Mr Smarm shows you, the bed is warm.
  levers:
    text: The Cat did no magic at all in the week that his secretary had flu.
  night_light:
    text: The Foreman has put in for a night light. He says that it is for the canary.
  telephone:
    text: Somebody in the union rang the speaking clock, and was told to slow down.
  crumbs:
    text: >-
      Ginger Ted says that it was a fox. But it is a very small, round, gingerbread sort of bite.
  ticket_seven:
    text: When the sign at the mausoleum goes to 7, watch Miss Ledger.
  shoes:
    text: Mr Tall only ever buys one lunch. People think that it is hard on the other two.
  mars:
    text: Norm gets a lot of letters marked FINAL RECALL, and uses them to level the saucer.
  hairspray:
    text: Wanda will not go out in the wind.
  gist:
    text: Miss Quire was asked how Moby-Dick ends, and said "salty".
  map:
    text: Barry was seen at the pictures on his night off. Nobody knows how he got there, or back.
  notice:
    text: Malcolm has a leaving card in his desk. Everybody who signed it has been reborn.
  candles:
    text: The baker has done Little Timmy a cake with a six on it every year since the Ice Age.
  turnip_view: {text: The Turnip is said to be considering its position.}
  tummy:
    text: They say that {tummy} rubbed the Cat's tummy, and still has both arms. Nobody believes it.
    needs: {flag: tummy}
  curate:
    text: There is a terrible new exorcist going round. He says that he owes it all to {curate}.
    needs: {flag: curate}
  shadow_gone:
    text: >-
      The puppet theatre has a wonderful new villain. They say that it used to be with
      {shadow_gone}.
    needs: {flag: shadow_gone}
  treasurer:
    text: >-
      The Brotherhood of the Last Dawn cannot end the world this year, as {treasurer} will not sign
      off the candles.
    needs: {flag: treasurer}

lines:
  dusk:
    - >-
      Five o'clock. The dark gets a little lighter, out of politeness, and Uncle Hieronymous wishes
      everyone a compulsory good evening.
    - The factory whistle plays a nursery rhyme. All over town, lids are pushed back.
    - Dusk again. It follows Night with nothing in between, like a bill.
    - The moon is winched up, sticks, and is hit with a broom.
    - A fine evening, with a light mist and scattered screaming, clearing later.
    - The milk has been. Nobody saw it, but there are tracks.
    - >-
      The bats go out, and meet the other bats coming home, and there is the usual business in the
      doorway.
    - Something crows. It is not a cock, but it has been told that there is a vacancy.
    - text: >-
        A postcard has come for {mob_pleased}, from forty villagers. "Same time next year? You
        fiend."
      needs: {flag: mob_pleased}
    - text: >-
        An old man in a wide hat passes {slain_kindly} in the street, looks hard at the sky, and
        keeps walking.
      needs: {flag: slain_kindly}
    - text: >-
        The couple in {pocket_tenants}'s coat pocket are expecting a baby, and have asked about the
        hood.
      needs: {flag: pocket_tenants}
    - text: >-
        A card has come for {eloped}, with a photograph. It has his ears and her wings, and has
        eaten the midwife.
      needs: {flag: eloped}
    - text: >-
        A pig goes over, heading south. Things have not been right since {hell_froze} left Hell's
        boiler off.
      needs: {flag: hell_froze}
    - text: >-
        A monkey goes by on the rooftops, clapping, just because it can. It has left {monkey} a
        banana.
      needs: {flag: monkey}
    - text: >-
        A parcel has come for {mother_proud}. It is a vest, and a cutting about the cousin, who has
        been cured.
      needs: {flag: mother_proud}
    - text: The 5.15 moth goes over, full, with {moth_bus} waved aboard for nothing.
      needs: {flag: moth_bus}
    - text: >-
        A voice like a foghorn asks the whole town if it is going out dressed like that. People
        look at {moth_mother}.
      needs: {flag: moth_mother}
    - text: >-
        It was nearly Day again just now, but {day_tomorrow} went out in slippers and had a word.
      needs: {flag: day_tomorrow}
    - text: >-
        People are already pegging out washing for next year's minute, which they call
        {day_minute}'s Minute.
      needs: {flag: day_minute}
    - text: >-
        Somebody with {double_idle}'s face is lying on a bench, not helping. It raises one finger in
        greeting.
      needs: {flag: double_idle}
    - text: >-
        A postcard has come for {double_gone}, in mirror writing. "Have been rude to a waiter.
        Thinking of you."
      needs: {flag: double_gone}
    - text: >-
        {double_shared} is due at the Drains Committee, and so is the other one. They toss for it.
      needs: {flag: double_shared}
    - text: >-
        The ironmonger has put the ladles back in the window. People nod to {ladle_told}, and do not
        blush much.
      needs: {flag: ladle_told}
    - text: "{ladle_alone} comes down the street, and mothers call their cutlery indoors."
      needs: {flag: ladle_alone}

  night:
    - Nine o'clock. Uncle Hieronymous hands over the keys, and Queen Knuckles counts them.
    - Night falls. Nobody is hurt, but it was close.
    - >-
      The nursery rhyme stops in the middle. From the underside of the world comes a sound of
      knuckles.
    - It is nine. The nice laws are taken in, and the other ones put out.
    - The lanterns turn their faces round to the ones that they keep for after nine.
    - The clock strikes nine, and runs for it.
    - Night comes on. Respectable monsters go home, change, and come out again.
    - text: A comet that had been getting larger turns round, with bad grace, and goes home.
      needs: {flag: empty_bowl}
    - {text: "Night falls. It would have been Tuesday, but for {reigned}.", needs: {flag: reigned}}
    - text: Night falls. {sunlit} is looking at the back of one hand, and says that it is nothing.
      needs: {flag: sunlit}
    - text: >-
        Couples are queueing for the sofa on the edge of the world. There is a plaque to
        {edge_seat}, who first gave up there.
      needs: {flag: edge_seat}
    - text: Night falls, to two low notes on a cello, and then, since {polka} is about, an oom-pah.
      needs: {flag: polka}
    - text: >-
        The moon comes up, with something furry going round and round it. {moth_moon} waves.
      needs: {flag: moth_moon}
    - {text: "Night falls. Bonk, goes the tower. Bonk.", needs: {flag: moth_stays}}
    - Nine o'clock, and all is as well as can be expected.
    - Somebody turns the dark up.
    - Night arrives, smelling of chips.

  pumpkinus:
    - The Pumpkinus Magnificatus touches bottom. All over town, things grow back.
    - >-
      Down comes the Pumpkinus, the last few feet, like a duchess getting into a bath. Everything
      stops hurting.
    - The Pumpkinus lands. Wounds close, bones knit, and Doctor Tibia throws his hat on the ground.
    - >-
      Orange light rolls out to all four edges and pours over. For a moment nobody can think of a
      complaint. It passes.
    - >-
      The Pumpkinus arrives. Nobody knows what it is, or why it bothers, and it is thought rude to
      ask.
    - >-
      With a bump, the Pumpkinus is down. There is a short scuffle as people sort out whose limbs
      are whose.
    - text: The Pumpkinus lands, and heals the whole town. It does {pumpkinus_friend} twice.
      needs: {flag: pumpkinus_friend}
    - text: >-
        As the Pumpkinus lands, a pair of mittens drifts down from a very great height, addressed to
        {old_lady}.
      needs: {flag: old_lady}
    - >-
      The Pumpkinus comes to rest. Somebody who was halfway through a last speech has to get up and
      go home.
    - Down it comes. The town says "aah", and then, being the town, "about time".

  bedtime:
    - The lanterns go out, one by one. The town will be here tomorrow, and it has taken notes.
    - All down the street, lids are lowered. Somebody asks for a glass of something, and is told no.
    - The bats are counted in. There is one more than went out, but it seems to know everybody.
    - Children are tucked under their beds, and promised that there is nobody on top.
    - The moon is left on, for those who are afraid of the dark. They know who they are.
    - A last scream goes up from the far side of town, and turns into a yawn.
    - The fog is taken in and folded. Whatever was in it can be claimed in the morning.
    - Teeth go into glasses, and glasses on to shelves. The talk carries on for a while.
    - Somebody sweeps the square, and puts the larger pieces where their owners will see them.
    - The town settles, by about an inch.
    - Doors are unlocked and windows left ajar, in case anything should want to get in.
    - The clock strikes, for better conditions. Everybody else goes to sleep.
  help:
    - "{who} holds {other}'s coat, and some of {other}."
    - "{who} stands behind {other}, looking like the next thing that will happen."
    - '"What my friend means," says {who}, and it is much better.'
    - "{who} takes the heavy end."
    - >-
      {who} says "go on, you've died of worse".
    - "{who} creates a diversion, simply by turning up."
    - "{who} has seen this done, once, and mimes it."
    - "{who} nods so hard that something drops off."
    - "{who} keeps the crowd back. There was not one until then."
    - >-
      {who} says "I can vouch for {other}", and nobody asks who is vouching for {who}.
    - "{who} lends {other} a hand, and will want it back by Friday."
    - >-
      "Try it the other way up," says {who}. It is surprising how often that applies.
    - "{who} stands by with a bucket, which is a comfort whatever happens."
    - "{who} laughs at {other}'s jokes, a little before the end."
    - "{who} has brought a flask."
    - "{who} hisses the right word at {other}, and then, since it is not, another."
    - "{who} takes charge of looking worried, so that {other} need not."
    - "{who} tells everyone that {other} is a doctor."
    - "{who} stands where {other} will land."
    - >-
      "Leave it, {other}, they're not worth it," says {who}, which always gets results.
    - "{who} hums something stirring."
    - "{who} holds the torch, and even points it at the right thing."
    - "{who} licks a handkerchief, and gets the worst off {other}."
    - "{who} counts to three for {other}, and goes on to four, to take the pressure off."
    - "{who} poses as a member of the public, and is won over."
    - "{who} gives {other} a leg up. It is not clear whose."
    - "{who} says that if anybody is going to make a fool of {other}, it is {who}."
    - "{who} moves something breakable, without being asked."
    - >-
      "I've got your back," says {who}, and shows it to {other}.
    - "{who} is just there. It is embarrassing how much it helps."

  meddle:
    - "{who} offers {other} a stream of advice."
    - '"Tell them about the ladle," says {who}.'
    - "{who} chooses this moment to bring up the washing-up."
    - "{who} starts a slow handclap."
    - "{who} is only standing there. It is how {who} is standing there."
    - '"Is it meant to do that?" asks {who}.'
    - "{who} begins taking bets against {other}, aloud."
    - "{who} has brought a chair, and some crisps."
    - >-
      "No pressure," says {who}, from very close.
    - "{who} does {other}'s voice."
    - "{who} tells everyone to be quiet, so that they can all watch {other}."
    - "{who} sucks a tooth. It is not even {who}'s."
    - >-
      "You've got something on your face," says {who}. "Other face."
    - "{who} unwraps a sweet, very slowly, so as not to disturb."
    - "{who} recalls the last time that {other} tried this, and where the bits landed."
    - "{who} has found a trombone."
    - >-
      "Don't think about your tongue," says {who}.
    - "{who} starts measuring {other}, and asks about handles."
    - "{who} is helping. Everyone can see that {who} is helping."
    - "{who} gives a commentary, in a whisper, as for snooker."
    - >-
      "Your mother's here," says {who}.
    - "{who} stands on the end of something that {other} will be needing."
    - "{who} winces, in advance."
    - "{who} says that {other} is being very brave, considering the odds, and gives the odds."
    - "{who} waves, and keeps waving until {other} waves back."
    - "{who} has tied something of {other}'s to something else of {other}'s."
    - >-
      "Is that how you're doing it?" asks {who}. "No, no. Go on."

  loiter:
    - "{who} lurks. It is taxable, but nobody is looking."
    - "{who} leans on a wall, which leans back."
    - "{who} watches the world go by. Being a cube, it does so in jerks."
    - "{who} stands about, giving the place a bad name."
    - "{who} counts limbs, and gets a pleasant surprise."
    - "{who} thinks of the perfect reply to something said in 1904."
    - text: >-
        {who} has a word down the front of the coat, and something in there says "mew".
      needs: {mark: kitten}
    - text: "{who} keeps very still for a while. The dormice have just got the baby off."
      needs: {mark: dormice}
    - "{who} reads a wall."
    - "{who} practises an entrance, and then, as nobody comes, an exit."
    - "{who} decomposes a little, for something to do."

  bones_won:
    - Two skulls and a funny bone! {target} pays up as if it were a kidney.
    - The bones land in a heap, think it over, and get up in {who}'s favour.
    - '"Full graveyard," says {who}, who has no idea, and is right.'
    - One skull is about to roll over, but catches {who}'s eye.
    - "{target} examines the bones, and has a quiet word with one of them."

  bones_lost:
    - All knuckles. {target} rakes it in.
    - The skulls come up grinning, but then they always do.
    - "{who} has a system. {target} loves a system."
    - It is a winning throw, until a dog goes off with part of it.
    - '"Oh, bad luck," says {target}, slightly before they land.'
  first_names:
    [Agnes, Albert, Beryl, Boris, Cedric, Clarence, Doreen, Drusilla, Edna, Enid, Ethel, Gladys,
     Gordon, Horace, Ichabod, Ivy, Lazarus, Lenore, Leonard, Mabel, Maud, Mordecai, Muriel, Neville,
     Norris, Ophelia, Osbert, Phyllis, Prudence, Reg, Silas, Thelma, Ursula, Vera, Wilf, Winifred]
  surnames:
    [Ague, Bilge, Canker, Cleaver, Clammy, Crake, Dankworth, Dregs, Fester, Gallows, Gristle, Grue,
     Hemlock, Lurch-Smythe, Marrow, Mould, Murk, Offal, Pall, Quease, Rictus, Rigor, Scrag, Seep,
     Shroud, Sludge, Stiff, Tallow, Thrush, Undercroft, Wince, Wormald]
  kinds:
    [a ghoul, a bogeyman, a retired poltergeist, a hag, a wight, a swarm in a cardigan,
     a headless cyclist, a lesser horror, a were-hamster, a shadow between owners, a bog body,
     a haunted doll, a troll, a brain in a pram, a gremlin, a nameless dread,
     a ventriloquist's dummy on his own, half a centaur]

  errands:
    - walking a hand
    - late for their own funeral
    - returning a scream that does not fit
    - carrying a door, in case
    - looking for whoever is in charge of the fog
    - taking a jar to see its mother
    - practising a limp
    - following you, but from in front
    - on the way to be exorcised, on doctor's orders
    - selling raffle tickets for a thing that is listening
    - trying to get rid of a monkey's paw with one finger left
    - airing a grievance, on a lead
    - posting a chain letter, with real chain
    - moving house, a brick at a time
    - waiting for a bus that was only ever a legend
    - learning to loom
