# Five stories, each of which takes four evenings. House.
troubles:
  moth_egg:
    title: A Correction
    chain: The Giant Moth
    at: [square, pub]
    people: scoop_maggot
    text: >-
      Last week was slow, so Scoop Maggot ran GIANT MOTH MENACES TOWN. Now he is standing in front
      of something the size of a bus shelter, with his coat held open. "It isn't an egg," he says.
      "How would you like to own it?"
    notes: It is an egg, and it will hatch whatever is done. Only its upbringing is at stake.
    ways:
      - label: Sit on it
        by: [heart, paperwork]
        difficulty: 7
        shows: kind
        win:
          text: >-
            After an hour, something inside knocks twice. {who} knocks back. It is more than some
            families manage.
          regard: {scoop_maggot: 1}
          set: moth_loved
        lose:
          text: It is pointed at the top.
          harm: 2
          set: moth_loved
      - label: Roll it off the edge of the world
        by: muscle
        difficulty: 8
        shows: careful
        win:
          text: Over it goes, and that is the end of that. Scoop pays cash.
          candy: 5
        lose:
          text: >-
            Over it goes. {who} is still dusting off when it arrives from behind, having done the
            other three sides.
          harm: 3
      - label: Ask what else he has printed lately
        by: [wits, fright]
        difficulty: 9
        shows: honest
        win:
          text: >-
            He takes out a list. Most of it is ticked. He asks if {who} can swim, and says no
            reason.
          reveal: scoop_maggot
        lose:
          text: '"LOCAL BUSYBODY STUBS TOE," he says, writing it down.'
          harm: 1
          regard: {scoop_maggot: -1}
    improvised:
      text: The egg is got out of sight, under a sign saying SCULPTURE.
      regard: {scoop_maggot: 1}
    ignored: {text: "He writes {who}'s address on it, and runs.", regard: {scoop_maggot: -1}}
    after: {text: "Later, very faintly, there is a sound of chewing.", later: moth_grub}

  moth_grub:
    title: Very Hungry
    chain: The Giant Moth
    at: crescent
    people: mr_smarm
    text: >-
      The egg has hatched, and forty feet of caterpillar has followed {who} home. So far it has
      eaten one hedge, two curtains, three doormats and most of a mummy. Mr Smarm is here about the
      clause on pets.
    ways:
      - label: Tell it that that is enough, now
        needs: {flag: moth_loved}
        shows: kind
        then:
          text: >-
            It knows that knock. It puts Mr Smarm down, only slightly sucked, and lays its front
            eight feet in {who}'s lap.
          condition: {name: Looked Up To, bonus: {any: 1}}
      - label: Pass it off as a draught excluder
        by: [guile, paperwork]
        difficulty: 8
        shows: sly
        win:
          text: >-
            He has to admit that there is no draught, or hall. He pays {who} for the improvement.
          candy: 4
        lose: {text: It eats his tie while he is writing that down., candy: -3}
      - label: Take it for a walk past the Baroness's wardrobe
        by: [agility, muscle]
        difficulty: 8
        shows: wild
        win:
          text: >-
            Four centuries of velvet, in a quarter of an hour. It coughs up the buttons, and they
            are good ones.
          candy: 6
          regard: {baroness_nightshade: -1}
          set: moth_velvet
        lose:
          text: It prefers what {who} has on.
          condition: {name: Mostly Holes, bonus: {charm: -2}}
      - label: Teach it to sit
        by: [fright, heart]
        difficulty: 8
        shows: proper
        win:
          text: It takes four minutes to finish, from the front. But it has sat.
          regard: {mr_smarm: 1}
          set: moth_trained
        lose: {text: "It sits. {who} was standing by the middle.", harm: 4}
    improvised: {text: "It has one nice green leaf, and feels much better.", heal: 3, candy: 2}
    ignored:
      text: It goes through {who}'s things, leaving a neat round hole in each.
      condition: {name: Mostly Holes, bonus: {charm: -2}}
    after:
      text: It yawns, and sets off to find something that never moves, to hang from.
      later: moth_cocoon

  moth_cocoon:
    title: In Closed Session
    chain: The Giant Moth
    at: town_hall
    people: mayor_gourdon
    text: >-
      The caterpillar has spun itself up in the council chamber, with the council. Since then the
      bins have been emptied and the buses have come. The Mayor, muffled, demands that {who} get him
      out. A deputation of ratepayers asks what the hurry is.
    ways:
      - label: Unwind the Mayor
        by: [handiwork, wits]
        difficulty: 8
        shows: proper
        win:
          text: >-
            He comes out in mid-sentence, with two small damp wings that he never refers to. The
            buses stop at once.
          regard: {mayor_gourdon: 2}
        lose:
          text: "{who} goes round the wrong way, and is co-opted."
          condition: {name: On the Committee, bonus: {agility: -2, paperwork: 1}}
      - label: Promise to look into it
        by: [paperwork, charm]
        difficulty: 7
        shows: sly
        win:
          text: >-
            {who} says that nothing is being ruled out. From inside comes a sob of professional
            admiration. The ratepayers pass a hat.
          candy: 5
          regard: {mayor_gourdon: -1}
        lose:
          text: "{who} gives a date. Even the cocoon winces."
          regard: {mayor_gourdon: -2}
      - label: Ask the caterpillar how it is feeling
        by: [heart, magic]
        difficulty: 8
        shows: [kind, honest]
        win:
          text: >-
            It is soup at present, and frightened that it will come out as somebody else. {who} says
            that everybody does, and mostly nobody notices.
          condition: {name: Wise, bonus: {heart: 2}, lasts: evening}
          set: moth_loved
        lose:
          text: "{who} pours out a good deal to what proves to be the Borough Surveyor."
          condition: {name: Minuted, bonus: {guile: -2}}
    improvised:
      text: The council is got out through a sleeve, and goes to lunch.
      regard: {mayor_gourdon: 1}
    ignored:
      text: The council, having nothing else to do in there, passes a by-law about {who}.
      candy: -2
    after: {text: "At the top of the cocoon, a stitch goes.", later: moth_flight}

  moth_flight:
    title: Giant Moth Menaces Town
    chain: The Giant Moth
    at: tower
    shift: night
    everyone: true
    people: scoop_maggot
    text: >-
      It is out, it is as wide as the square, and it is the most beautiful thing that has ever
      happened here. It has also seen the Pumpkinus. Bonk, it goes. Bonk. The only thing that heals
      anybody is starting to swing.
    notes: The last of the story. What they did for the egg and the caterpillar opens easier ways.
    ways:
      - label: Knock twice
        needs: {flag: moth_loved}
        shows: kind
        then:
          text: >-
            It stops. It comes down like a theatre curtain, and knocks twice, gently, on {who}. Then
            it goes off to see about the moon. They never write, but you can see it on clear nights.
          condition: {name: Proud, bonus: {any: 2}, lasts: evening}
          set: moth_moon
      - label: Shout "Sit!"
        needs: {flag: moth_trained}
        shows: proper
        then:
          text: It sits. That was the bandstand, but the town is saved, and has a new bus service.
          candy: 8
          set: moth_bus
      - label: Get a very large glass and a piece of card
        by: [muscle, agility]
        difficulty: 8
        shows: bold
        win:
          text: >-
            It takes the gasometer and the drive-in screen. {who} carries it to the edge of the
            world, says "off you go", and shakes. It blunders away towards the moon.
          candy: 8
          regard: {gutter: 1}
          set: moth_moon
        lose:
          text: >-
            It flies into {who}'s hair, with {who} attached, and lets go near the moon. The town is
            saved. It is a long way down.
          set: moth_moon
          go: hell
      - label: Make Scoop print a happy ending
        by: [guile, fright]
        difficulty: 8
        shows: sly
        win:
          text: >-
            He has never done one, and has to be told how to spell it. MOTH GETS STEADY JOB. By the
            time that the ink is dry it has a route and a conductor.
          regard: {scoop_maggot: 2}
          reveal: scoop_maggot
          set: moth_bus
        lose:
          text: There is a misprint. GIANT MOTHER MENACES TOWN. She puts the moth out with a broom.
          condition: {name: Told to Stand Up Straight, bonus: {any: -1}}
          set: moth_mother
    improvised:
      text: The moth thinks it over, and makes for the moon. The Shriek leads on a lost cat.
      candy: 6
      set: moth_moon
    ignored:
      text: >-
        It knocks itself out on the ninetieth bonk, is healed, and starts again. Everyone gets used
        to it, in the end, except those underneath.
      harm: 3
      set: moth_stays

  day_notice:
    title: Due for Renewal
    chain: The Return of Day
    at: [mausoleum, town_hall]
    people: miss_ledger
    text: >-
      Miss Ledger has found something behind a radiator. Daytime was never abolished. It was only
      suspended, pending an inquiry, and the suspension runs out this week. She needs the name of a
      Responsible Person, and is already writing {who}'s.
    notes: Nobody who remembers Day will talk about it. It had birds in it.
    ways:
      - label: Read the original complaints
        by: [wits, paperwork]
        difficulty: 7
        shows: careful
        win:
          text: >-
            "Too bright." "Shows the dust." "Came in my window without asking." They are all in one
            handwriting, with a crown over the i. {who} keeps them.
          set: day_letters
          regard: {miss_ledger: 1}
        lose:
          text: One has a picture of a picnic.
          condition: {name: Queasy, bonus: {muscle: -2}}
      - label: Put it back behind the radiator
        by: [guile, agility]
        difficulty: 8
        shows: sly
        win:
          text: >-
            There is hardly room, for all the other crises. One of them has a postal order pinned to
            it.
          candy: 4
        lose: {text: The radiator has been promoted to In Tray., regard: {miss_ledger: -1}}
      - label: Accept, and ask if there is a hat
        shows: [proper, bold]
        then:
          text: There is. It is a sun hat. Nobody knows which way up it goes.
          regard: {miss_ledger: 1}
          condition: {name: Responsible, bonus: {paperwork: 2}, lasts: evening}
    improvised: {text: She marks it "in hand". The hand is in a drawer., regard: {miss_ledger: 1}}
    ignored:
      text: Walking off counts as a signature. It is how most public posts are filled.
      condition: {name: Blamed, bonus: {charm: -2}}
    after: {text: "A letter goes out all the same, to an address in the east.", later: day_lodger}

  day_lodger:
    title: A Mr Sunderland
    chain: The Return of Day
    at: pub
    people: mrs_noggin
    text: >-
      A round gentleman has taken Mrs Noggin's back room. He keeps his overcoat buttoned, but it
      shows at the seams, and the ferns have all turned to face him. He has had a letter about his
      old job. He asks {who}, shyly, whether people have missed him.
    notes: He is the Sun. He has been in a boarding house since the suspension, doing jigsaws.
    ways:
      - label: Tell him the truth
        by: heart
        difficulty: 8
        shows: honest
        win:
          text: >-
            He nods. He had wondered, from the screaming. To be frank, he says, he never liked the
            early starts, and what he has always wanted is to go into pictures.
          set: day_dream
          heal: 4
        lose:
          text: He takes it well, and blows his nose. A little of it gets out of the coat.
          condition: {name: Freckled, bonus: {fright: -2}}
          harm: 2
      - label: Say that they talk of nothing else
        by: [charm, guile]
        difficulty: 7
        shows: [kind, sly]
        win:
          text: He beams. Four vampires leave in a dustpan, and he insists on buying the drinks.
          candy: 4
          regard: {mrs_noggin: -1}
        lose:
          text: '"Name one," he says. {who} says "the ferns".'
          condition: {name: Found Out, bonus: {guile: -2}}
      - label: Drink him under the horizon
        by: muscle
        difficulty: 9
        shows: wild
        win:
          text: >-
            He goes red, and sinks slowly behind the table. It is so lovely that the whole pub
            stands and watches, holding hands.
          regard: {mrs_noggin: 2}
          set: day_sunset
        lose:
          text: He has been over more yardarms than {who} has had hot dinners.
          condition: {name: Hung Over, bonus: {any: -1}}
    improvised: {text: "He says that {who} has brightened his night, and tips.", candy: 4}
    ignored:
      text: He watches {who} go. The back of {who}'s neck peels for a week.
      harm: 2
    after: {text: "Upstairs, later, he can be heard practising getting up.", later: day_inquiry}

  day_inquiry:
    title: The Inquiry
    chain: The Return of Day
    at: town_hall
    people: [mayor_gourdon, uncle_hieronymous, queen_knuckles]
    text: >-
      The inquiry into Daytime opens, three hundred years late. Uncle Hieronymous says that it melts
      the currency. Queen Knuckles says that it makes witnesses. The Mayor has just learned that he
      would have to govern during it, and is under the table. {who} is called.
    ways:
      - label: Produce the complaints
        needs: {flag: day_letters}
        shows: honest
        then:
          text: >-
            The Queen says that lots of people dot their i's like that. Then she has a word with
            {who} outside, and for once the word is "please".
          candy: 7
          regard: {queen_knuckles: 1}
      - label: Speak until everybody has gone home
        by: [paperwork, muscle]
        difficulty: 8
        shows: careful
        win:
          text: >-
            {who} begins with the invention of the window. A hand comes out from under the table,
            and squeezes {who}'s ankle in thanks.
          regard: {mayor_gourdon: 2}
        lose:
          text: "{who} comes to the point by accident, in the second minute."
          regard: {mayor_gourdon: -1}
      - label: Say that it might be nice to dry some washing
        by: [fright, heart]
        difficulty: 9
        shows: bold
        win:
          text: >-
            Uproar. But at the back a mummy who has been damp since the Flood gets to her feet, and
            slowly, squelchingly, claps.
          regard: {brenda: 1, queen_knuckles: -1}
          condition: {name: Radical, bonus: {fright: 2}, lasts: evening}
        lose:
          text: The two rulers have never done anything together before. One holds, and one hits.
          harm: 4
      - label: Sell your evidence to both sides
        by: guile
        difficulty: 8
        shows: selfish
        win: {text: They are on the same side. Neither finds out., candy: 8}
        lose:
          text: "{who} reads out the receipt."
          regard: {uncle_hieronymous: -1, queen_knuckles: -1}
    improvised: {text: "{who} is thanked, and given the bus fare.", candy: 3}
    ignored: {text: "{who}'s evidence is given by a hatstand, and is damning.", candy: -2}
    after:
      text: The inquiry will report in ninety years. The suspension ends tomorrow.
      later: day_break

  day_break:
    title: Dawn
    chain: The Return of Day
    shift: night
    everyone: true
    text: >-
      It is coming up to five. Mr Sunderland stands on the eastern edge of the world with his
      suitcase, undoing his top button. The whole town is behind a wall. Somewhere a bird clears its
      throat. "Well," he says to {who}, "say when."
    notes: The last of the story. However it ends, the town still has no daytime to speak of.
    ways:
      - label: Mention that the drive-in needs a new bulb
        needs: {flag: day_dream}
        shows: kind
        then:
          text: >-
            Pictures! He does up his coat with trembling hands. He starts on Monday, in a little
            room with a little window, and everybody faces the way he shines.
          regard: {wanda: 2}
          candy: 5
          set: day_pictures
      - label: Ask if he could just do the going down
        needs: {flag: day_sunset}
        shows: wild
        then:
          text: >-
            It was always his best bit. He will do it on Saturdays, at the pub, and pass the hat.
            {who} is his manager.
          candy: 8
          set: day_saturdays
      - label: Beat him down to one minute a year
        by: [paperwork, charm]
        difficulty: 8
        shows: proper
        win:
          text: >-
            He opens the coat. Everything is a colour. The washing dries, the Mayor governs a bit,
            and then it is over, and everyone agrees that once is plenty.
          condition: {name: Sunlit, bonus: {any: 2}, lasts: evening}
          set: day_minute
        lose:
          text: He agrees, on condition that it is all on {who}.
          set: day_minute
          go: hell
      - label: Tell him that it is still yesterday
        by: [guile, fright]
        difficulty: 8
        shows: sly
        win:
          text: >-
            "Tomorrow, then," he says, and picks up his case. It will have to be done every night
            from now on, and there is a small salary.
          candy: 7
          set: day_tomorrow
        lose:
          text: >-
            He checks with the bird. But his heart has gone out of it, and after one short flash, at
            {who}, he says that he will try again tomorrow.
          harm: 5
          set: day_tomorrow
    improvised:
      text: He says that perhaps tomorrow would be better. It is always going to be.
      candy: 5
      set: day_tomorrow
    ignored:
      text: >-
        He flings the coat wide. It is overcast. After a minute he goes in, and says that he might
        do that much once a year.
      condition: {name: Freckled, bonus: {fright: -2}}
      set: day_minute

  strike_call:
    title: The Go-Slow
    chain: The Great Strike
    at: [mine, factory]
    people: [brenda, mine_foreman]
    text: >-
      The miners have been on a go-slow since March, and the management has not noticed. Brenda has
      decided on an all-out strike. She has got as far as "Eeeverybody", and the shift is nearly
      over. She looks at {who}.
    notes: All that they want is a tea break. None of them can drink tea.
    ways:
      - label: Shout "OUT!"
        by: [fright, muscle]
        difficulty: 7
        shows: [wild, bold]
        win:
          text: >-
            Two hundred picks hit the floor, many with the hands still on. It is the first time that
            anyone has finished her sentence the way that she meant it.
          regard: {brenda: 2, mine_foreman: -1}
          set: strike_comrade
        lose:
          text: They hear "OW", and gather round, and try to help.
          harm: 2
          regard: {brenda: 1}
      - label: Hold a proper ballot
        by: paperwork
        difficulty: 8
        shows: proper
        win:
          text: It is by show of hands. There are 431 in favour, and they are returned afterwards.
          regard: {brenda: 2}
          set: strike_comrade
        lose:
          text: "{who} asks them to put a cross. Several were vampires."
          regard: {brenda: -1}
      - label: Slip off and warn the Foreman
        shows: selfish
        then:
          text: >-
            He pays for the information, and heads off the strike by locking everybody out.
          candy: 6
          regard: {mine_foreman: 1, brenda: -2}
          set: strike_nark
    improvised: {text: "The mine falls still, or stiller.", regard: {brenda: 1}}
    ignored:
      text: '"Ouuut," she says, to {who}''s back, and means it both ways.'
      regard: {brenda: -1}
    after:
      text: The wheel at the pithead stops. No more money is being dug.
      set: on_strike
      later: strike_sprouts

  strike_sprouts:
    title: The Sprout Standard
    chain: The Great Strike
    at: square
    people: the_count
    text: >-
      With the mine out, there is no new candy, and people will keep eating their savings. The Count
      has moved the town on to sprouts. It is a sound currency, since nobody is tempted. He has come
      to change {who}'s purse.
    ways:
      - label: Hide it in your cheeks
        by: [guile, muscle]
        difficulty: 7
        shows: careful
        win:
          text: >-
            "Nuffing to declare," says {who}. By midnight, real candy is fetching double, even damp.
          candy: 5
        lose: {text: "He says something funny, for the first time ever. {who} swallows.", candy: -4}
      - label: Corner the market in sprouts
        by: [wits, guile]
        difficulty: 9
        shows: selfish
        win:
          text: >-
            {who} buys at a penny, and gets out just before somebody boils the reserves.
          candy: 10
          regard: {farmer_mangel: -1}
        lose:
          text: There is a bubble, and then a squeak. {who} has to eat the losses.
          condition: {name: Windy, bonus: {guile: -2, fright: 1}}
          candy: -2
      - label: Give what you can to the strike fund
        price: 2
        shows: kind
        then:
          text: >-
            Brenda writes it in a book, under a very short list. It is easier than explaining to the
            Count.
          regard: {brenda: 2}
          set: strike_comrade
      - label: Ask how many leaves there are on a sprout
        shows: sly
        then:
          text: '"Oh, you beast," he whispers, and sits down on the kerb, and starts peeling.'
          regard: {the_count: -1}
    improvised: {text: "He writes {who} down as a foreign country.", candy: 3}
    ignored:
      text: "{who} is changed at the official rate, and can be smelled coming."
      candy: -3
    after: {text: Lord Fondant is seen sending a telegram to a forest., later: strike_blacklegs}

  strike_blacklegs:
    title: Seven Small Blacklegs
    chain: The Great Strike
    at: mine
    people: [brenda, lord_fondant]
    text: >-
      Lord Fondant has sent away for seven little men who love mining. They are marching on the
      picket line, and they are whistling. The zombies have never met job satisfaction, and some are
      coming apart. There is a gap in the line, just {who}'s size.
    ways:
      - label: Link arms
        by: [muscle, fright]
        difficulty: 8
        shows: bold
        win:
          text: >-
            The line holds. {who} comes away with three more arms than before, and is told to keep
            them, comrade.
          regard: {brenda: 2}
          condition: {name: Well Armed, bonus: {muscle: 2}, lasts: evening}
          set: strike_comrade
        lose: {text: "They go under {who}, with picks, in time to the music.", harm: 4}
      - label: Have a quiet word with the cross one
        by: [heart, guile]
        difficulty: 8
        shows: honest
        win:
          text: >-
            Seven to a bedroom, and named after their symptoms. He has been saying it for years. The
            whistling stops, one dwarf at a time.
          regard: {brenda: 1, lord_fondant: -1}
          set: strike_dwarfs
        lose:
          text: "{who} gets the happy one, and is a long time getting over it."
          condition: {name: Whistling, bonus: {guile: -2, fright: -1}}
      - label: Leave a tune lying in their way
        spell: earworm
        shows: wild
        win:
          text: It is in waltz time. They go round and round, and at last off the edge of the world.
          regard: {brenda: 2}
      - label: Sign on as the eighth
        shows: selfish
        then:
          text: "{who} is given a beard, a day's pay, and the name Clammy."
          candy: 6
          regard: {lord_fondant: 2, brenda: -2}
          set: strike_nark
    improvised:
      text: The seven remember that they have left a girl in a box.
      regard: {brenda: 1}
    ignored:
      text: They dig all shift, and find nothing but the tune. It gets into everything.
      condition: {name: Humming, bonus: {wits: -2}}
    after: {text: "Both sides agree to talks, as soon as Brenda has asked.", later: strike_talks}

  strike_talks:
    title: Beer and Sandwiches
    chain: The Great Strike
    at: factory
    everyone: true
    people: [brenda, lord_fondant]
    text: >-
      The talks are in their ninth hour, and Brenda has finished saying good evening. The union
      wants a tea break. Lord Fondant says that it would ruin him, and has had his yacht brought in
      to cry on. Both sides will accept whatever {who} decides, so as to have someone to blame.
    notes: The last of the story. Brenda has heard everything that he has said all year.
    ways:
      - label: Ask Brenda if she has anything to add
        needs: {flag: strike_comrade}
        shows: honest
        then:
          text: >-
            "Yes, as it happens," she says, briskly, and gives dates, sums and account numbers for
            six minutes. He signs. "Thaaank you," she says.
          reveal: [brenda, lord_fondant]
          regard: {brenda: 1}
          candy: 5
          set: strike_won
      - label: Remind his lordship who his friends are
        needs: {flag: strike_nark}
        shows: selfish
        then:
          text: >-
            {who} finds for the management, and finds an envelope. The miners go back, at a speed
            that is either bitter or normal.
          candy: 12
          regard: {brenda: -2}
          set: strike_lost
      - label: Give them the break, and call it a productivity pause
        by: [guile, paperwork]
        difficulty: 8
        shows: sly
        win:
          text: He thinks that it was his idea, and is writing a book. The kettle goes on.
          regard: {brenda: 1, lord_fondant: 1}
          candy: 5
          set: strike_won
        lose:
          text: >-
            The wording is so clever that the miners now owe him a tea break. They go back to work
            it off.
          regard: {brenda: -2}
          set: strike_lost
      - label: Make him do one shift
        by: [fright, charm]
        difficulty: 9
        shows: wild
        win:
          text: >-
            He lifts the pick, asks when it stops, and grants a tea break, a pension and a chair.
          regard: {brenda: 2, lord_fondant: -2}
          candy: 5
          set: strike_won
        lose:
          text: >-
            He has a man do it for him, and says that he cannot see what the fuss is about. The man
            is {who}.
          harm: 4
          set: strike_lost
    improvised:
      text: There is to be a tea break. Nobody can drink it, but they will hold the cups.
      regard: {brenda: 2}
      set: strike_won
    ignored:
      text: The talks collapse, and so do several of the delegates. They are swept back to work.
      regard: {brenda: -1}
      set: strike_lost
    after: {text: "Next shift, the wheel at the pithead is turning again.", clear: on_strike}

  double_thanks:
    title: So Kind of You
    chain: The Other One
    text: >-
      {passer_by} stops {who} to say thank you for yesterday. The soup, the shelves, sitting up all
      night with Mother. It is the third time this evening. {who} spent yesterday lying on a floor.
    notes: A doppelganger has moved to town. It was meant to be the evil one.
    ways:
      - label: Say that it was nothing
        by: [charm, guile]
        difficulty: 7
        shows: [sly, selfish]
        win: {text: "It is the plain truth, and it gets {who} a hamper.", candy: 4, give: sandwich}
        lose:
          text: "{who} is so gracious as to be booked for Mother's feet."
          condition: {name: Dreading It, bonus: {any: -1}}
      - label: Insist that you would never do such a thing
        shows: honest
        then:
          text: '"And so modest," they say. A small crowd follows {who}, being inspired.'
          condition: {name: Admired, bonus: {charm: 2, fright: -2}}
      - label: Go and look at these shelves
        by: wits
        difficulty: 8
        shows: careful
        win:
          text: >-
            They are level. The thumbprint in the varnish is {who}'s, but the wrong way round. {who}
            takes a rubbing.
          set: double_print
          condition: {name: On the Scent, bonus: {wits: 2}}
        lose:
          text: They are so good that {who} leans on one, feels inadequate, and is kept for tea.
          condition: {name: Mothered, bonus: {fright: -2}}
    improvised: {text: "{who} gets away, with only a cake.", heal: 4}
    ignored:
      text: '"That''s not like you," they call. It is exactly like {who}.'
      condition: {name: A Disappointment, bonus: {charm: -1}}
    after:
      text: Far off, somebody with {who}'s walk is helping an old lady across a road.
      later: double_home

  double_home:
    title: Already In
    chain: The Other One
    at: crescent
    text: >-
      {who} gets home, and is already there. It has the same face, but rested. It has done the
      stairs. "I'm your evil twin," it says, "or that was the idea. I'm meant to be the opposite of
      you, and this is how it came out. I'm so sorry. Have you eaten?"
    ways:
      - label: Throw it out
        by: [muscle, fright]
        difficulty: 8
        shows: bold
        win:
          text: It goes quietly, taking the bins. It has left a little something on the mantelpiece.
          candy: 4
        lose:
          text: >-
            You roll about, and one of you is thrown into the street. It is some time before {who}
            is sure which.
          harm: 3
      - label: Give it your list of things to do
        shows: [selfish, sly]
        then:
          text: >-
            It thanks {who} for the trust. Some of the items go back to the old king. {who} has a
            bath.
          heal: 5
          cure: true
      - label: Take it out and teach it some vices
        by: [charm, guile]
        difficulty: 8
        shows: wild
        win:
          text: >-
            By closing time it has dropped a very small piece of litter. It goes back for it, but
            there is a light in its eye.
          condition: {name: Bad Influence, bonus: {guile: 2}, lasts: evening}
          set: double_friend
        lose:
          text: It is {who} who ends up at choir practice.
          condition: {name: Reformed, bonus: {guile: -2}}
      - label: Ask what it got, that is the opposite of something good
        by: heart
        difficulty: 8
        shows: honest
        win:
          text: >-
            It thinks. It cannot enjoy a biscuit, it says, and nobody has ever been comfortable near
            it. {who} had not known that those counted.
          condition: {name: Not So Bad, bonus: {any: 1}, lasts: evening}
          set: double_friend
        lose:
          text: It thinks for a very long time, and says that it will get back to {who}.
          condition: {name: Existential, bonus: {any: -1}}
    improvised: {text: "It agrees to live in the mirror, and do the windows from inside.", candy: 3}
    ignored:
      text: "{who} sleeps in the shed. It brings out a hot-water bottle, which is unforgivable."
      condition: {name: No Sleep, bonus: {wits: -2}}
    after: {text: "It has, of course, told the authorities.", later: double_hearing}

  double_hearing:
    title: One Per Person
    chain: The Other One
    at: mausoleum
    people: miss_ledger
    text: >-
      There are two of {who} and only one file. Miss Ledger must decide which is the original, and
      the other will be a clerical error. The twin has brought ninety character witnesses. {who} has
      brought a sandwich, and eaten it.
    ways:
      - label: Show her the backwards thumbprint
        needs: {flag: double_print}
        shows: careful
        then:
          text: >-
            Evidence! She had not dared to hope. The ninety witnesses boo as {who} is declared
            genuine.
          regard: {miss_ledger: 2}
      - label: Be yourself, as hard as you can
        by: [fright, heart, muscle]
        difficulty: 7
        shows: honest
        win:
          text: >-
            She watches for a minute, and asks {who} to stop. Nobody, she rules, would make that up.
          condition: {name: Certified Real, bonus: {any: 1}, lasts: evening}
        lose:
          text: She finds it derivative.
          condition: {name: A Clerical Error, bonus: {paperwork: -2}}
      - label: Suggest that the original should pay the arrears
        by: [guile, wits]
        difficulty: 8
        shows: sly
        win:
          text: >-
            "Oh, let me," says the twin, and gets out its purse. "That's the copy," say ninety
            people. {who} keeps the change.
          candy: 7
        lose:
          text: She agrees, finds for {who} at once, and holds out her hand.
          candy: -4
      - label: Say that it can have the name. It is better at it.
        shows: kind
        then:
          text: >-
            The twin goes white. {who} walks out as nobody in particular, with no debts and no
            birthday, and the air smells wonderful.
          cure: true
          condition: {name: Nobody in Particular, bonus: {guile: 2}, lasts: evening}
    improvised:
      text: She staples you together, and calls it an appendix.
      regard: {miss_ledger: 1}
    ignored:
      text: The twin wins by default, and sends flowers.
      condition: {name: A Clerical Error, bonus: {paperwork: -2}}
    after: {text: "On the way out, the twin has developed a twitch.", later: double_done}

  double_done:
    title: How Do You Stand It?
    chain: The Other One
    text: >-
      The twin is sitting in the gutter with its shoes off. It is on thirty committees. Everybody
      loves it, and they all have shelves. "You just let people down," it says to {who}, in wonder,
      "and then they leave you alone. Show me how. Please."
    notes: The last of the story. If it has the name, it is glad to give it back.
    ways:
      - label: Move up, and do nothing together
        needs: {flag: double_friend}
        shows: [kind, careful]
        then:
          text: >-
            Somebody calls for help with a wardrobe. It starts to rise. {who} lays a hand on its
            knee, and the moment passes. Later it has a biscuit, and says "oh".
          condition: {name: Of One Mind, bonus: {any: 2}, lasts: evening}
          set: double_idle
      - label: Teach it to say no
        by: [fright, heart]
        difficulty: 8
        shows: bold
        win:
          text: >-
            It gets as far as "I'd love to, but", and is sick, and tries again. By the end it has
            refused a child. You both have a little cry.
          condition: {name: Proud, bonus: {any: 2}, lasts: evening}
          set: double_idle
        lose:
          text: >-
            It learns beautifully. {who} asks for a hand up, and that is the first time that it uses
            it.
          harm: 2
          set: double_idle
      - label: Take over half of the committees
        by: [paperwork, charm]
        difficulty: 8
        shows: proper
        win:
          text: >-
            {who} turns out to quite like the one about drains. Between you, you make two ordinary
            people. There are expenses.
          candy: 7
          set: double_shared
        lose:
          text: Within the hour you have both been asked to resign. It kisses {who} on both cheeks.
          regard: {mayor_gourdon: -1}
          set: double_idle
      - label: Put it on a bus, and take over its reputation
        shows: [selfish, sly]
        then:
          text: >-
            It waves until it is out of sight. The goodwill lasts {who} until about ten o'clock, but
            much of it is in cash.
          candy: 9
          set: double_gone
    improvised:
      text: It stands up, says a rude word, and goes off to be somebody else's opposite.
      candy: 5
      set: double_gone
    ignored:
      text: >-
        "Oh, that's good," it breathes, watching {who} walk off. "That's so simple." It lies down
        where it is.
      condition: {name: Guilty, bonus: {heart: -2}}
      set: double_idle

  ladle_note:
    title: A Well-Wisher
    chain: The Ladle
    text: >-
      A note has been pushed into {who}'s hand, in letters cut from a cookery book. I KNOW ABOUT THE
      LADLE. LEAVE TWO CANDY IN THE HOLLOW TREE. It was years ago. It was dark. There was nobody
      else in that kitchen.
    notes: >-
      Never say what happened with the ladle. Ask the player to look guilty, and no more. Everybody
      in town has had the same note.
    ways:
      - label: Pay
        price: 2
        shows: careful
        then:
          text: >-
            The hollow tree is so full that {who} has to push. That is odd, but it is a great weight
            off.
          condition: {name: Relieved, bonus: {any: 1}}
      - label: Hide, and watch the tree
        by: [guile, paperwork]
        difficulty: 8
        shows: sly
        win:
          text: >-
            Nobody collects. But the Mayor comes by, whistling, and pats the tree. So does a bishop.
            So does Creak. One of them misses the hole.
          candy: 4
          set: ladle_watched
        lose:
          text: "The bush that {who} picks has the Judge in it, watching the tree. Neither speaks."
          regard: {judge_mildew: -1}
      - label: Shout "Publish, and be damned!"
        by: fright
        difficulty: 8
        shows: [bold, honest]
        win:
          text: >-
            "I DON'T CARE WHO KNOWS ABOUT THE LADLE," roars {who}. Several people faint, and one
            leaves town.
          condition: {name: Unashamed, bonus: {fright: 2}, lasts: evening}
        lose:
          text: '{who} gets as far as "lay", and turns it into a yodel.'
          condition: {name: Mortified, bonus: {any: -1}}
    improvised:
      text: "{who} eats the note. It is page 40, and quite good."
      heal: 3
    ignored:
      text: "{who} does not give it another thought, over and over, all shift."
      condition: {name: Jumpy, bonus: {any: -1}}
    after: {text: "There is a PS. It says MORE FOLLOWS.", later: ladle_burial}

  ladle_burial:
    title: Disposing of the Evidence
    chain: The Ladle
    at: cemetery
    people: old_hob
    text: >-
      A second note has come, and {who} has brought the ladle to the cemetery in a violin case. The
      quiet corner is oddly crowded. Several well-known people are standing about, apart, each with
      a violin case. Old Hob asks how deep.
    ways:
      - label: Dig it yourself
        by: muscle
        difficulty: 7
        shows: careful
        win:
          text: >-
            At two feet the spade goes clank. It goes clank everywhere. {who} sells a few for scrap,
            to make room.
          candy: 5
        lose:
          text: "{who} treads on the bowl of somebody else's, and the handle comes up."
          harm: 3
      - label: Suggest that you all play something
        by: [charm, guile]
        difficulty: 8
        shows: [wild, sly]
        win:
          text: >-
            Nobody dares to refuse. They stand in a ring, with their cases shut, and hum. Afterwards
            the Baroness says that you must all do it again.
          regard: {baroness_nightshade: 1, mayor_gourdon: 1}
          set: ladle_band
        lose:
          text: They say "after you".
          condition: {name: Exposed, bonus: {guile: -2}}
      - label: Take it home again. It was a good ladle.
        shows: [honest, kind]
        then:
          text: >-
            It was not the ladle's fault. {who} hangs it back on its nail, and can very nearly look
            at it.
          give: ladle
    improvised:
      text: Old Hob says that he has seen nothing, forty times tonight.
      regard: {old_hob: 1}
    ignored:
      text: '"You''ve left your violin," calls Old Hob, and it falls open.'
      condition: {name: Mortified, bonus: {any: -1}}
    after:
      text: The Constable has been seen sniffing the hollow tree, with more than his usual interest.
      later: ladle_parade

  ladle_parade:
    title: Helping with Enquiries
    chain: The Ladle
    at: square
    people: constable_growl
    text: >-
      Constable Growl has found nine thousand candy in a tree, and has followed the freshest smell
      to {who}. He says that {who} is either the blackmailer or has something to hide. He has had a
      note himself, not that it is relevant, and his tail is right down.
    ways:
      - label: Tell him who else has been patting that tree
        needs: {flag: ladle_watched}
        shows: [selfish, honest]
        then:
          text: >-
            He writes down the Mayor, the bishop and Creak, looks at the list, and eats it. He says
            that {who} has been most helpful and must never be again.
          candy: 5
          regard: {constable_growl: 1}
      - label: Ask, gently, if his was a wooden one
        by: heart
        difficulty: 8
        shows: kind
        win:
          text: >-
            "I was only a puppy," he says. "I thought it was a stick." You sit on the kerb until he
            is better.
          regard: {constable_growl: 2}
        lose:
          text: It was a slotted one. {who} cannot keep the look off.
          regard: {constable_growl: -2}
      - label: Have him smell the note instead
        by: wits
        difficulty: 8
        shows: careful
        win:
          text: >-
            Paste, scissors, and a great deal of leek. He points, with one paw up, at the swamp.
          regard: {constable_growl: 1}
          condition: {name: On the Scent, bonus: {wits: 2}}
        lose:
          text: It smells of {who}, who has been clutching it.
          candy: -2
          trouble: night_court
      - label: Run
        by: agility
        difficulty: 9
        shows: wild
        win:
          text: Three times round the world. He says that it is the best interview he has ever had.
          regard: {constable_growl: 2}
        lose: {text: "He brings {who} back, and drops {who} at the Mayor's feet.", harm: 3}
    improvised: {text: "He lets {who} off with a lick.", regard: {constable_growl: 1}}
    ignored: {text: "He takes {who}'s purse, as a sample.", candy: -3}
    after:
      text: A last note comes, to every door in town. THE SWAMP. TOMORROW. BRING IT.
      later: ladle_soup

  ladle_soup:
    title: Everybody Knows
    chain: The Ladle
    at: swamp
    everyone: true
    people: granny_wormwood
    text: >-
      The whole town is at the swamp, each with a ladle, looking at its feet. "I lent mine to
      somebody," says Granny Wormwood, "and I couldn't think who, so I wrote to everyone. Two candy,
      for the wear. Why, what did you all think I meant?"
    notes: The last of the story. She really does not know, and nobody is going to tell her.
    ways:
      - label: Go first. Tell them about yours.
        by: [heart, fright]
        difficulty: 7
        shows: [honest, bold]
        win:
          text: >-
            It takes a minute and a half. There is a hush. "Is that all?" says the bishop. "With
            mine, it was twice." Then they are all at it, and it goes on till the Pumpkinus.
          cure: true
          condition: {name: Shameless, bonus: {any: 2}, lasts: evening}
          set: ladle_told
        lose:
          text: >-
            It takes a minute and a half. There is a hush. It turns out that everybody else had only
            not washed theirs.
          condition: {name: That Ladle Person, bonus: {charm: -2}, lasts: evening}
          set: ladle_alone
      - label: Look again at the one that you kept
        needs: {has: ladle}
        shows: proper
        then:
          text: >-
            It says G. W. on the handle. She thanks {who}, and dips it straight in the pot, and
            tastes. {who} decides never to tell her.
          take: ladle
          regard: {granny_wormwood: 3}
          set: ladle_soup_night
      - label: Say "Soup! We thought that you meant soup."
        by: [charm, guile]
        difficulty: 8
        shows: [sly, kind]
        win:
          text: >-
            "Soup!" cries everyone, with terrible relief. It is leek and potato, and there has never
            been a party so well equipped.
          heal: 8
          regard: {granny_wormwood: 1, mayor_gourdon: 1}
          set: ladle_soup_night
        lose:
          text: >-
            There is soup. But nobody can bear to use theirs, or anyone else's, and it has to be
            served in {who}'s hat.
          condition: {name: Souped, bonus: {charm: -2}}
          set: ladle_soup_night
      - label: Slip away to the hollow tree
        by: [agility, guile]
        difficulty: 8
        shows: selfish
        win:
          text: Most of it has been impounded, or has gone soft. But {who} has big pockets.
          candy: 12
        lose: {text: "The squirrels have had it, and are awake in a way that is new.", harm: 4}
    improvised:
      text: It is agreed that none of this happened. It becomes an annual event.
      candy: 4
      set: ladle_soup_night
    ignored:
      text: As the only one to leave, {who} is assumed to have done something really dreadful.
      condition: {name: That Ladle Person, bonus: {charm: -2}, lasts: evening}
      set: ladle_alone
