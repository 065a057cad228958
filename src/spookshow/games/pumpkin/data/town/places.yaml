# The six sides of the cube, and its inside. House.
places:
  square:
    name: Lantern Square
    side: top
    about: The middle of the top of the world, with a clock that watches back.
    dusk:
      - The lamplighter is going round, waking the lanterns and asking them nicely.
      - Shutters go up. The town is having its first cough of the evening.
      - The fountain is running, and two people have gone after it.
      - The pigeons are coming on duty, and being told which statue.
      - A man is sweeping up last night's shadows, and putting the good ones by.
      - It is market evening. Several of the vegetables have come on their own.
    night:
      - The lanterns have drawn together for safety, leaving most of the square to fend for itself.
      - The town clock strikes, and somebody strikes it back.
      - Everything that was a bench at Dusk is now only probably a bench.
      - Somebody is being sinister under every lamp. There is a queue for the one by the bank.
    things:
      - label: Read the noticeboard
        then:
          text:
            - LOST, one temper. FOUND, several. Underneath, in pencil, there is some real news.
            - >-
              ROOM TO LET, would suit fluid. Beside it somebody has pinned up some gossip, by the
              tail.
          rumour: true
      - label: Make a wish in the fountain
        price: 1
        by: [heart, magic]
        difficulty: 8
        win:
          text:
            - The fountain sighs, and says that it will see what it can do.
            - '"Granted," says the drain, "in part."'
          condition: {name: Wished On, bonus: {any: 2}, lasts: test}
        lose: {text: 'The candy comes back, hard, with a note. "Be realistic."', harm: 1}
    asides:
      - text: The butcher delivers on foot now. His van is doing well inside, and taking a degree.
        needs: {flag: van_jailed}
      - text: The town clock sees {clock_loved} everywhere, and has been running fast.
        needs: {flag: clock_loved}
      - text: >-
          Somebody large and new goes by, in stitches. Something about it reminds you of {donated}.
        needs: {flag: donated}
      - text: >-
          The plinth is empty. People say that it is a shame about the statue, and that {was_statue}
          looks a bit like it.
        needs: {flag: was_statue}
      - text: Somebody has put a traffic cone on the statue of the Invisible Man. It is staying up.
        needs: {flag: invisible_statue}
      - text: A young pumpkin is looking mildly interested. People are queueing to tell it things.
        needs: {flag: mild_pumpkin}
      - text: >-
          There is a blur by the fountain. The Constable says that he expects an arrest shortly, and
          thanks {tail_case} for the lead.
        needs: {flag: tail_case}
      - text: A shop has opened, called Ye Olde {tourist_trap}. It sells fudge.
        needs: {flag: tourist_trap}

  tower:
    name: The Tower
    side: top
    about: The Pumpkinus comes down it once an evening. Everyone else takes the stairs.
    dusk:
      - Far up at the top there is an orange glow, like a second thought about the sun.
      - The Pumpkinus Magnificatus is still at the top. People glance up at it, as at a kettle.
      - The tower is leaning a little, to hear something.
    night:
      - The Pumpkinus is on its way down. The wounded have brought folding chairs.
      - >-
        Orange light slides down the stonework. All round the foot of it, people are saving up their
        injuries.
      - Halfway down, the Pumpkinus has stopped for a breather. Nobody likes to say anything.
    things:
      - label: Climb to the top for the view
        by: [muscle, agility]
        difficulty: 8
        win:
          text: >-
            From here you can see all four edges of the world, and who is meeting whom behind the
            gasworks.
          condition: {name: Perspective, bonus: {wits: 2}}
          rumour: true
        lose:
          text: There are 999 steps. {who} counts them twice, the second time by ear.
          harm: 3
      - label: Bask in the glow
        then:
          text:
            - It is like being forgiven by a soup.
            - "{who} is done on one side, and turns over."
          heal: 4

  town_hall:
    name: The Town Hall
    side: top
    about: Where the town would be run from, if it were.
    dusk:
      - The council is in session. You can hear the snoring being minuted.
      - A banner says YOUR VOICE MATTERS. It is covering the hole where the enquiries desk was.
      - A ribbon has been put across the door, so that the Mayor can get in.
    night:
      - The councillors have gone home, and the cleaners are quietly making the decisions.
      - Night Court is sitting. The scales of justice have a thumb on them, on a little chain.
      - One light is on, in Planning. It is a fire, and has permission.
    things:
      - label: Apply for a grant
        by: paperwork
        difficulty: 9
        win:
          text:
            - "{who} is awarded five candy, to look into why people apply for grants."
            - "{who} turns out to be a listed building."
          candy: 5
        lose: {text: "The application brings {who} to the attention of the lurking tax.", candy: -2}
      - label: Take the Mayor's cannon to Hell
        then:
          text:
            - It is the only public transport that runs on time.
            - '"Any luggage?" asks the gunner, and fires that first.'
          go: hell
    asides:
      - text: >-
          There is a collecting tin on the desk, for {charity}. It shows a sad shape behind a hedge.
        needs: {flag: charity}

  pub:
    name: The Slaughtered Pun
    side: top
    bones: snake_eyes
    about: Warm beer, cold customers, and skulls and bones in the back.
    dusk:
      - It is happy hour, and the regulars are waiting for it to pass.
      - The piano is playing itself, and losing.
      - The barrel is being changed. It used to be a sailor.
    night:
      - The talk stops as you come in. It does that for everyone. It is on a spring.
      - >-
        Somebody is thrown out through the window, and somebody else is thrown in to keep the
        numbers up.
      - Last orders have been called, and are being read out by the next of kin.
    things:
      - label: Have a pint of Old Regrettable
        price: 1
        then:
          text:
            - It goes down fighting.
            - It has a good head on it, which wishes {who} good health.
          condition: {name: Merry, bonus: {fright: 2, wits: -1}}
      - label: Stand a round
        price: 3
        shows: kind
        then:
          text: >-
            For the length of one drink {who} is the finest monster who ever lived, and is told
            things.
          regard: {mrs_noggin: 1}
          rumour: true
    asides:
      - text: >-
          Mrs Noggin's body has a new scarf. There is nothing to keep it on, but she is very proud.
        needs: {flag: scarf}
      - text: >-
          The sphinx is in the corner with an encyclopaedia. She has got as far as "Manatee", and
          hates {beat_sphinx}.
        needs: {flag: beat_sphinx}
      - text: >-
          A young man with a lyre is singing about how his wife turned into {eurydice}. It is doing
          very well.
        needs: {flag: eurydice}
      - text: A poster says SATURDAY, SUNSET, TWO SHOWS. All enquiries to {day_saturdays}.
        needs: {flag: day_saturdays}
      - text: >-
          Six people with violin cases are humming in the snug. They keep a chair for {ladle_band}.
        needs: {flag: ladle_band}

  crescent:
    name: Gibbet Crescent
    side: top
    about: Home. Number 13 is the one that the others are leaning on.
    dusk:
      - All along the Crescent, curtains twitch. Some of the houses are empty, and it is only habit.
      - Number 13 sees you coming, and wags its gutter.
      - It is bin night. The bins know it, and are pawing at the gates.
    night:
      - Every house has one lit window, high up, with a figure in it. There is a rota.
      - The damp has come out to sit on the step.
      - Somebody at number 9 is dragging something heavy upstairs. It is his turn.
    things:
      - label: Have a lie-down
        then:
          text:
            - "{who} lies like the dead, but with more complaining."
            - The thing under the bed asks how your day was.
          heal: 3
          cure: true
      - label: Go through the sofa
        by: [agility, wits]
        difficulty: 8
        win:
          text:
            - Some candy, and the previous tenant, who asks if there is any post.
            - "{who} goes in up to the waist, and comes out in profit."
          candy: 3
        lose: {text: The sofa has been expecting this., harm: 2}
      - label: Have a go at the boiler
        by: [handiwork, muscle]
        difficulty: 9
        win:
          text: Hot water! It is red, but it is hot.
          condition: {name: Bathed, bonus: {charm: 2}, lasts: evening}
          heal: 4
        lose: {text: It ticks. It clears its throat., go: hell}
    asides:
      - text: >-
          The bogeyman from number 4 is still under {bogeyman_lodger}'s bed. He has had his post
          forwarded.
        needs: {flag: bogeyman_lodger}
      - text: >-
          From under a bed at number 4 comes the sound of someone sleeping like the dead, thanks to
          {bogeyman_sleeps}.
        needs: {flag: bogeyman_sleeps}
      - text: >-
          Tiny hymns are coming from the kitchen. They are about {sink_god}, and the Second Rinsing.
        needs: {flag: sink_god}
      - text: There is a customs post on the draining board. {sink_treaty} is waved through.
        needs: {flag: sink_treaty}
      - text: The hole in the roof of number 13 has been patched with most of a very large cheque.
        needs: {flag: big_cheque}
      - text: Mr Smarm has a trainee. You would know that leer anywhere, and so would {leer}.
        needs: {flag: leer}
      - text: "{pet_hand}'s hand is at the window of number 13, drumming its fingers."
        needs: {flag: pet_hand}
      - text: >-
          Tamsin and Hugo are out on the step, decomposing together. It is series two, and
          {hugo_told} is in the credits.
        needs: {flag: hugo_told}

  terminus:
    name: The Terminus
    side: top
    about: One bus, which goes round the world every quarter of an hour and has never stopped.
    dusk:
      - The bus goes through, under full sail. Some people are thrown on, and some off.
      - The timetable has been moved to Fiction.
      - >-
        Everybody in the shelter takes one step forward, sees that it is only a hearse, and steps
        back.
    night:
      - The night bus goes by, glowing green. Upstairs, something is eating chips.
      - An announcement apologises for the delay, and for a thing that it did to its sister.
      - The tea stall is down to its last bun. The urn goes on muttering.
    things:
      - label: Jump on the bus
        by: agility
        difficulty: 7
        win:
          text:
            - "{who} goes once round the world, at the front, upstairs, pretending to drive."
            - The seat is still warm, and has been told all sorts of things.
          rumour: true
          heal: 3
        lose:
          text: "{who} gets on, in a sense, and is scraped off on the Underside."
          harm: 1
          go: lane
      - label: Ask at Lost Property for whatever you fancy
        by: [guile, paperwork]
        difficulty: 9
        win:
          text: '"Can you describe it?" "Round, and mine." It is handed over.'
          candy: 5
        lose:
          text: It has been waiting for {who} for years, and there is storage to pay. It is an aunt.
          candy: -2
    asides:
      - text: >-
          Three buses come at once. There is still only one, and {three_buses} is not saying
          how.
        needs: {flag: three_buses}
      - text: >-
          A couple in the shelter are not saying goodbye. They come every week, thanks to
          {brief}.
        needs: {flag: brief}

  manor:
    name: Dunbitin
    side: north
    needs: {no_enemy: creak}
    shut: Creak regrets that nobody is at home, and that they never will be to you.
    about: The Baroness's manor. Sixty rooms, one coffin, and your rent.
    dusk:
      - The Baroness is not yet up. Footmen are ironing the bats.
      - The gravel has been counted. A sign says TRADESMEN AND TENANTS, and points at the moat.
      - The peacocks are screaming. It used to be the tenants, but peacocks are cheaper.
    night:
      - There is a party on. It is the same one as last century, and nobody can find the coats.
      - Every window blazes. You recognise your heating.
      - Lightning strikes the east turret, as it does on the hour.
    things:
      - label: Pass for a guest
        by: [charm, guile]
        difficulty: 9
        shows: sly
        win:
          text:
            - >-
              {who} says "ghastly, isn't it" to a dozen people and is asked to join a board.
            - "{who} is taken for somebody's nephew, and tipped."
          candy: 3
          rumour: true
        lose: {text: "{who} thanks a servant. The music stops.", regard: {baroness_nightshade: -1}}
      - label: Report a repair
        by: paperwork
        difficulty: 9
        win: {text: "Nothing will be mended, but {who} is paid to stop describing it.", candy: 4}
        lose: {text: "The leak is reclassified as a water feature, and charged for.", candy: -2}
    asides:
      - text: >-
          A man has been to look at the Baroness's coffin. He says that it is condensation, and her
          lifestyle.
        needs: {flag: coffin_stuck}
      - text: >-
          On the stairs there is a pale patch, and a brass plate. It says "{ancestor}, 1640. On
          loan."
        needs: {flag: ancestor}
      - text: The Baroness has taken up lace. It used to be velvet, before {moth_velvet} called.
        needs: {flag: moth_velvet}

  lair:
    name: Mulligatawny Cat's Lair
    side: north
    hex: alarm
    about: A cat flap twelve feet high. The air in front of it is holding its breath.
    dusk:
      - Cushions, to the horizon. Everything that was ever on a shelf is on the floor.
      - The hill is purring. Small stones walk about on the path.
      - There is a ball of wool the size of a chapel, with a knight in it.
    night:
      - Something enormous gallops from one end of the lair to the other, for no reason, and stops.
      - Two green lamps come on in the dark. They are not lamps.
      - The flap swings, and swings, and stops. Nothing has come out that you can see.
    things:
      - label: Rummage in the hoard
        by: [agility, handiwork]
        difficulty: 9
        win:
          text: It is everything that ever rolled under anything. {who} takes only what is sticky.
          candy: 6
        lose: {text: Something in the hoard has a bell on., harm: 2, regard: {mulligatawny_cat: -1}}
      - label: Lie in the warm patch
        then:
          text: "{who} has no plans, no debts and no opinion of anybody. So this is how it is done."
          condition: {name: Covered in Fur, bonus: {guile: 1, charm: -1}}
          heal: 3
    asides:
      - text: >-
          "O LEAF," screams the air, as you come up the path. It has dedicated the book to
          {hex_poet}.
        needs: {flag: hex_poet}

  windmill:
    name: The Old Windmill
    side: north
    about: Burnt down by a mob every Saturday. Teas.
    dusk:
      - The carpenters are just finishing. It seems a shame, they say, but it is steady work.
      - The sails go round, groaning, with a different groan each.
      - A sign says THIS WAY TO THE DRAMATIC CONCLUSION, and under that, MIND THE STEP.
    night:
      - It stands black against the moon. It has to be moved twice a night to keep it there.
      - The millstones are grinding somebody's bones to make somebody's bread. It is a sideline.
      - There is a smell of old smoke and new scones.
    things:
      - label: Go round on a sail
        by: [muscle, agility]
        difficulty: 8
        win:
          text:
            - At the top, {who} shakes a fist at the heavens. It does clear the chest.
            - Up, defiance. Down, despair. Up, defiance. It is very like a week.
          condition: {name: Aired, bonus: {fright: 2, muscle: 1}}
        lose: {text: "{who} lets go at the top, to wave.", harm: 2, go: patch}
      - label: Have the cream tea
        price: 1
        then:
          text:
            - The cream is clotted. So is the jam.
            - The scone has been brought back to life, and is none the worse.
          heal: 5
    asides:
      - text: A thin knight is doing the washing-up in the tea room. He owes it all to {knight_tea}.
        needs: {flag: knight_tea}
      - text: >-
          A lady with very tall hair has taken the cottage next door. She and Mr Oddments nod. It is
          going well, and {bride_slow} is not to rush them.
        needs: {flag: bride_slow}

  mine:
    name: The Sugar Mine
    side: east
    about: Where money comes from. It is not where it goes.
    dusk:
      - >-
        Two hundred zombies are standing at the pithead. It is hard to say if they are coming or
        going.
      - A board says DAYS SINCE THE LAST ACCIDENT. There being no days, it is a proud record.
      - A pit pony goes by, on its back, covered in wasps.
    night:
      - >-
        White dust hangs in the lamplight. It is legal tender, so you are asked to breathe out
        before leaving.
      - The shaft breathes out, and everybody's teeth hurt.
      - The slag heap glitters under the moon. It would pay your rent for ever, and there is a dog.
    things:
      - label: Lick the wall
        then:
          text:
            - "{who} can see sounds."
            - It is the good seam. {who} has nine ideas, all of them running.
          condition: {name: Sugar Rush, bonus: {agility: 2, paperwork: -2}}
          harm: 1
      - label: Try the locked tool store
        by: handiwork
        difficulty: 7
        requires: tools
        once: true
        win: {text: "It holds the safety equipment, still in its wrapping.", give: hard_hat}
        lose:
          text: The Foreman is in there, having a little sit-down.
          regard: {mine_foreman: -1}
    asides:
      - text: Somewhere far below, a dead canary is working on something in a major key.
        needs: {flag: canary}
      - text: >-
          There is a Foreman-shaped dent by Shaft Two. The miners bring their children to see it,
          and speak of {foreman_fell}.
        needs: {flag: foreman_fell}
      - text: >-
          It is the tea break. Two hundred zombies stand holding cups, with {strike_won}'s face on.
        needs: {flag: strike_won}
      - text: The miners turn their backs on {strike_lost}. They should be round by midnight.
        needs: {flag: strike_lost}
      - text: Seven small men have joined the union. Their demands begin with seven bedrooms.
        needs: {flag: strike_dwarfs}
      - text: >-
          The pickets are standing round a brazier, not too near. Their placards say UUURGH, and
          NOW.
        needs: {flag: on_strike}

  factory:
    name: The Yum-Yum Candy Factory
    side: east
    about: The mint, in both senses. Uncle Hieronymous rules from here until nine.
    dusk:
      - The chimneys are puffing pink. A loudspeaker reminds you that you are having a lovely time.
      - The gates swing open to a merry tune. They have spikes on the inside.
      - A school party is going in. A slightly smaller one is coming out.
    night:
      - The tune has been switched off. You can hear the vats digesting.
      - Uncle's reign is over until five, and the staff are out the back, resting their faces.
      - With the pink lights off, it is plainly a factory.
    things:
      - label: Take the tour
        by: [wits, agility]
        difficulty: 8
        win: {text: "Five go in, and {who} comes out. There is a prize for that.", give: gobstopper}
        lose:
          text: "{who} leans over the wrong rail, and leaves by the chute, in a wrapper."
          condition: {name: Toffee-Coated, bonus: {agility: -2, charm: 1}}
      - label: Go through the misshapes
        then:
          text: "{who} finds two that would pass in a bad light, and there is no other kind."
          candy: 2
    asides:
      - text: There is a new name on the board of directors, very small, with a star over the i.
        needs: {flag: fairy_bought}

  cemetery:
    name: The Cemetery
    side: south
    about: Arrivals. Please stand clear of the graves.
    dusk:
      - Mist is being laid out in rows. Here and there a hand comes up and feels about for its hat.
      - The headstones have been turned to VACANT, or BACK SOON.
      - Somebody has put out a note for the milkman, through six feet of clay.
    night:
      - It is the rush hour. The newly dead are coming up three to a plot, not making eye contact.
      - An owl hoots. Another owl says that it has been thinking much the same.
      - Two stone angels are having a smoke. They put their hands back over their faces as you pass.
    things:
      - label: Tidy your own grave
        shows: proper
        then:
          text: >-
            {who} plumps the soil and leaves a light on. It is nice to have something to come back
            to.
          condition: {name: Affairs in Order, bonus: {paperwork: 2}, lasts: evening}
      - label: Dig where it says DO NOT
        by: muscle
        difficulty: 8
        shows: wild
        win: {text: Somebody did try to take it with them., candy: 5}
        lose: {text: It is the gas main., harm: 4}
    asides:
      - text: Norris waves from {norris}'s grave. He has kept it warm, or at any rate occupied.
        needs: {flag: norris}
      - text: Mr Pall has had a canoe put on his headstone. He is starting to remember it.
        needs: {flag: canoe}

  mausoleum:
    name: The Mausoleum
    side: south
    about: The Department of Deeds and Misdeeds. Take a ticket.
    dusk:
      - The queue goes twice round the hall, and has its own folk songs.
      - Marble, hush, and a pen on a chain. The pen has done something terrible.
      - The sign says NOW SERVING 6. There is a rumour of 7.
    night:
      - The window is shut. The queue stays, since this is when it moves fastest.
      - In the dark, the files are turning over in their drawers.
      - The queue has put up its tents. Somebody is playing a harmonica, in triplicate.
    things:
      - label: Look yourself up
        by: [paperwork, wits]
        difficulty: 8
        shows: honest
        win:
          text: >-
            It is a thin file, but somebody has written "shows promise" and only lightly crossed it
            out.
          condition: {name: On Record, bonus: {any: 1}}
        lose:
          text: The file says "see Disappointments". It is a whole wing.
          condition: {name: Cross-Referenced, bonus: {charm: -1}}
      - label: Sell your place in the queue
        by: [guile, charm]
        difficulty: 8
        shows: sly
        win: {text: "{passer_by} pays, weeping with gratitude, to be nine thousandth.", candy: 4}
        lose: {text: "The queue tuts. Nine thousand tuts, together, can break a rib.", harm: 2}
    asides:
      - text: Little {namesake}, at 4,413, has said a first word. It was "typical".
        needs: {flag: namesake}
      - text: A big boy of nine is being carried in a holdall, under the ruling in {queue_law}.
        needs: {flag: queue_law}

  twilight:
    name: The Twilight Home
    side: south
    about: For gods who can no longer manage on their own.
    dusk:
      - They are all in the lounge, in a circle, facing the wireless. One of them made the sea.
      - It is visiting time. The car park is empty, and has been swept.
      - A small thundercloud goes by, on a frame.
    night:
      - >-
        The cocoa is going round. Each cup has to be left on a little altar, or they will not touch
        it.
      - Somebody upstairs is shouting "Let there be light", and somebody else, "It's on a cord".
      - All is quiet, but for the creator of the universe, who wants to go home.
    things:
      - label: Worship somebody for ten minutes
        by: [heart, charm]
        difficulty: 8
        win:
          text:
            - >-
              It is the god of a river that is now a car park. He sits right up, and finds a
              miracle.
            - >-
              She used to do harvests. She presses a blessing on {who}, and says not to tell the
              others.
          condition: {name: Blessed, bonus: {any: 1}}
        lose:
          text: "{who} gets the name wrong. It is only a very small plague, of one frog."
          condition: {name: Plagued, bonus: {charm: -1}}
      - label: Call the bingo
        by: [fright, paperwork]
        difficulty: 8
        win:
          text: Most of them are omniscient, so it is over quickly, and {who} is tipped.
          candy: 4
        lose:
          text: Two of them call "house", and each has a thunderbolt in his cardigan.
          harm: 3
    asides:
      - text: There is a smell of burnt toast, and a contented sigh. {toast} has started something.
        needs: {flag: toast}
      - text: >-
          The god of stuck drawers has a waiting list now, and mentions {drawers} in his
          prayers.
        needs: {flag: drawers}

  swamp:
    name: The Swamp
    side: west
    about: It drips off the edge of the world. Granny Wormwood has the only dry shelf.
    dusk:
      - The will-o'-the-wisps are clocking on, and being given their wrong directions.
      - Bubbles rise, burst, and apologise.
      - A log opens one eye, sees who it is, and goes back to being a log.
    night:
      - The frogs have stopped, all at once, as if somebody had mentioned money.
      - The path has gone in for the night.
      - Something is going "gloop", and something else keeps correcting it.
    things:
      - label: Gather herbs
        by: [wits, heart]
        difficulty: 8
        win:
          text:
            - Feverfew, feverlots, and a sprig of something that says it is a doctor.
            - "{who} finds some wolfsbane, and a little way off, a wolf, sulking."
          give: tonic
        lose:
          text:
            - The herbs gather {who}.
            - It is a mandrake, and it was in the bath.
          harm: 2
      - label: Wallow
        then:
          text:
            - The mud takes ten years off {who}, and keeps them.
            - Something down there gives a very good shoulder rub. It is best not to thank it.
          heal: 2
          cure: true
    asides:
      - text: On a tussock, very small and brightly coloured, stands a statue of {jelly_free}.
        needs: {flag: jelly_free}
      - text: The frogs are all going "prince, prince, prince". Derek is pretending to read.
        needs: {flag: derek_kissed}
      - text: >-
          A small light offers you a map, and tells you where the toilets are. She sends her love to
          {wisp_guide}.
        needs: {flag: wisp_guide}
      - text: >-
          The young wisp has been promoted, on the strength of {wisp_passed}. Nobody has been lost
          since.
        needs: {flag: wisp_passed}
      - {text: Two swans are arguing about a hedge., needs: {flag: swans}}
      - text: >-
          The Lurker has put a gnome outside its ditch. The gnome is sinking. It looks a bit like
          {lurker_housed}.
        needs: {flag: lurker_housed}
      - text: A notice says that Soup Night will be annual, and that spoons will be provided.
        needs: {flag: ladle_soup_night}

  patch:
    name: The Pumpkin Patch
    side: west
    about: Where the town grows its food, its lamps and its politicians.
    dusk:
      - Rows of young pumpkins lie in the furrows, with no faces yet, and no worries.
      - The scarecrows are changing shifts. It takes a keen eye.
      - The marrows are being brought in for milking.
    night:
      - The Night Reaper is doing the far field. It is wise to be taller or shorter than the corn.
      - The vines are on the move. They are only going to the pub.
      - All the scarecrows are facing you. They were facing you from the other gate, too.
    things:
      - label: Carve a lantern
        by: [handiwork, heart]
        difficulty: 8
        needs: {no_mark: lantern_parent}
        win:
          text: It blinks, looks at {who}, and says "Mum?"
          give: lantern
          mark: lantern_parent
        lose:
          text: It has {who}'s nose, and will never forgive that.
          condition: {name: Glared At, bonus: {charm: -1}}
      - label: Stand in a field for a bit
        shows: careful
        then:
          text: Nothing happens. It goes on happening. {who} had forgotten how good it is.
          condition: {name: Rested, bonus: {heart: 2}}
          heal: 2
    asides:
      - text: >-
          The Turnip's followers have a new feast, on which they throw things at a straw {doubter}.
          It is meant fondly.
        needs: {flag: doubter}
      - text: The Night Reaper is going along the cabbages, humming. It has put on weight.
        needs: {flag: cabbages}
      - text: Something eight feet tall is sitting very gently on some eggs.
        needs: {flag: egg_man}

  lane:
    name: Cutpurse Lane
    side: bottom
    bones: mr_tall
    about: >-
      The underside of the world, where things fall out of pockets. Queen Knuckles rules from nine.
    dusk:
      - >-
        The stalls are setting up. Much of the stock is still on its way here, in other people's
        houses.
      - It is too early for crime. A few muggers are doing stretches.
      - A sign says BEWARE OF PICKPOCKETS. While you are reading it, it goes through your coat.
    night:
      - The market is roaring. You are offered your own hat, and it is a fair price.
      - The Queen's peace is being kept, in a cellar, and can be had back for a consideration.
      - Everybody is walking just behind somebody else. It comes out as a ring.
    things:
      - label: Pick a pocket
        by: [handiwork, guile]
        difficulty: 9
        shows: selfish
        win:
          text:
            - There is already a hand in it. You go halves.
            - The pocket has some candy in it, and a card, asking how you heard of this pocket.
          candy: 5
        lose:
          text: After a long and delicate operation, {who} robs {who}, and drops it.
          candy: -2
      - label: Buy a whisper
        price: 1
        then:
          text: It comes in a twist of paper, still warm.
          condition: {name: In the Know, bonus: {guile: 1}}
          rumour: true
    asides:
      - text: >-
          A very small goblin in a new mask tells his friends that {mugger_passed} was his first.
        needs: {flag: mugger_passed}
      - text: A stall is selling ARTISAN GRAVEL, by the piece. The owner blows {artisan} a kiss.
        needs: {flag: artisan}

  drive_in:
    name: The Last Picture Drive-In
    side: bottom
    about: A diner, a big screen, and beyond that nothing whatever.
    dusk:
      - Hearses are pulling up in rows. The first feature is IT CAME FROM THE SUBURBS.
      - The neon says EAT. It is not clear whom it is addressing.
      - They are showing the adverts. One is for a restaurant only five minutes from this life.
    night:
      - >-
        The late show is a horror, about a Tuesday in an insurance office. There is screaming
        already.
      - All the windows are steamed up, which is odd, as nobody here breathes.
      - On the screen a man is opening a brown envelope. "Don't do it!" shouts the back row.
    things:
      - label: Watch the picture
        price: 1
        then:
          text:
            - The monster dies at the end again. {who} has some notes, and picks up a trick or two.
            - It is a weepie. The villagers have torches, and he only wanted to see the windmill.
          condition: {name: Inspired, bonus: {fright: 2}, lasts: evening}
      - label: Look over the edge of the screen
        by: [heart, wits]
        difficulty: 9
        shows: bold
        win:
          text: "{who} gazes into the abyss. It looks away first."
          condition: {name: Unblinking, bonus: {any: 1}, lasts: evening}
        lose:
          text: The abyss gazes back, and asks if {who} has put on weight.
          condition: {name: Seen Through, bonus: {charm: -2}}
    asides:
      - text: >-
          A very large ape is parked in row F with a bunch of trees, waiting for Wanda to get off.
        needs: {flag: leonard}
      - text: The poster has {film_star} in IT CAME FROM ROW F. It is in its second week.
        needs: {flag: film_star}
      - text: On the screen, the hero and the creature are opening a guest house.
        needs: {flag: new_ending}
      - text: The diner has a new blind. When it is pulled down, it says "Stand back, Professor".
        needs: {flag: hero_blind}
      - text: >-
          The picture has never been so bright. A round gentleman waves to {day_pictures} from the
          projection room.
        needs: {flag: day_pictures}

  school:
    name: The Night School
    side: bottom
    about: Lessons, a library, and a laboratory with a new roof.
    dusk:
      - The infants are out in the yard, playing ring-a-roses with the real thing.
      - A bell goes. It is fetched back, and given lines.
      - The register is being called. Some of the names should not be said three times.
    night:
      - >-
        It is evening classes. Tonight, Conversational Moaning, and Know Your Own Strength
        (cancelled, door).
      - In the library the books have been let off their chains for a run.
      - The skeleton from Biology is in the staff room, with its feet up, marking.
    things:
      - label: Sit in on a class
        by: [wits, paperwork]
        difficulty: 8
        win:
          text: "{who} gets a gold star. It is a real one, very small and very heavy."
          condition: {name: Top of the Class, bonus: {wits: 2, magic: 1}, lasts: evening}
        lose:
          text: "{who} is asked to share the joke with everybody."
          condition: {name: Kept Behind, bonus: {agility: -1}}
      - label: Pull the big lever in the laboratory
        by: [magic, muscle]
        difficulty: 8
        win:
          text: Lightning! {who} is alive! Or anyway, more so.
          condition: {name: Crackling, bonus: {muscle: 2}}
          heal: 6
        lose: {text: That is why the roof is new., harm: 4}
    asides:
      - text: >-
          The infants have drawn what they want to be. Most of them have drawn {role_model}, at
          the shops.
        needs: {flag: role_model}
      - text: The class hamster is floating an inch above its sawdust. It greets {hamster} by name.
        needs: {flag: hamster}

  catacombs:
    name: The Creepy Catacombs
    side: inside
    about: The way back from Hell. All uphill, and all somebody's relatives.
    dusk:
      - Six million skulls watch you go by. One of them says "evening", and then they all have to.
      - The arrows on the wall are made of arm bones, and are only stretching.
      - Somebody has done a whole chandelier in collarbones. There is not much to do down here.
    night:
      - The skulls are asleep. The snoring has no noses to go through, and is mostly whistle.
      - It is darker than at Dusk, which you would not have thought there was room for.
      - A draught goes through, and the entire fourteenth century hoots.
    things:
      - label: Ask the skulls what they have heard
        then: {text: They have nothing to do but listen to the ceiling., rumour: true}
      - label: Look for a short cut
        by: [wits, agility]
        difficulty: 9
        win: {text: Behind a stack of bishops there is a lift., go: cemetery}
        lose:
          text: "{who} comes round a corner and treads on {who}'s own heel."
          condition: {name: Turned Around, bonus: {wits: -1}}
    asides:
      - text: >-
          The ferryman is doing round trips now, with a commentary. He points out {ferry} as a
          sight.
        needs: {flag: ferry}
      - text: >-
          The skulls are all talking about the big move, in ninety-nine years. Some have started
          packing.
        needs: {flag: skull_rota}
      - text: A hero jogs past, following a thread. He has grown a beard.
        needs: {flag: hero_loop}

  hell:
    name: Hell
    side: inside
    about: Warm, dry and well maintained. The difficulty is in cancelling.
    dusk:
      - The lake of fire is being skimmed for leaves. A sign says YOUR DAMNATION IS IMPORTANT TO US.
      - '"Welcome back!" says the gate. It has your usual pit.'
      - There is a new carpet. It is the same pattern, but more so.
    night:
      - >-
        The torments have knocked off, and the hold music has come on. People ask after the
        torments.
      - The fires are banked. Somewhere a devil is eating a yogurt with your name on it.
      - A voice says that you are number nine million in the queue, and then, warmly, ten million.
    things:
      - label: Warm up properly, for once
        then:
          text: >-
            {who} dries out for the first time in years, and turns out to be a different colour.
          condition: {name: Toasty, bonus: {any: 1}}
          cure: true
      - label: Claim back your travel
        by: [paperwork, guile]
        difficulty: 8
        win: {text: "It is paid at once, with no argument. That is how they get you.", candy: 5}
        lose:
          text: "{who} is put on hold. The tune will be there for some time."
          condition: {name: On Hold, bonus: {wits: -1}}
      - label: Pave a bit of the road
        then:
          text: "{who} has any number of good intentions going spare, and they pay by the yard."
          candy: 2
    asides:
      - text: >-
          The imp with the eyeglass is telling a colleague never to buy anything from {sold_soul}.
        needs: {flag: sold_soul}
      - text: Sid goes by backwards, with a rope. He says that it uses quite different muscles.
        needs: {flag: sid_pulls}
