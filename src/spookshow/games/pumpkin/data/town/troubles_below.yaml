# What comes up in Hell, and on the way back. House.
troubles:
  personal_hell:
    title: Made to Measure
    at: hell
    people: malcolm
    text: >-
      They have built {who} a personal torment, and the whole team has come to see the reaction.
      Malcolm pulls off the sheet. It is {who}'s own kitchen, on an ordinary evening. They have not
      had to change a thing.
    ways:
      - label: Scream, to be polite
        by: [charm, guile]
        difficulty: 7
        shows: kind
        win:
          text: >-
            The team hug each other. It was a lot of late nights. Malcolm stamps {who}'s exit form
            without looking.
          regard: {malcolm: 1}
          go: catacombs
        lose:
          text: >-
            "You hate it," says Malcolm. "I mean, you don't." The junior imp runs out.
          regard: {malcolm: -1}
      - label: Point out what they have missed
        by: [wits, paperwork]
        difficulty: 8
        shows: honest
        win:
          text: >-
            The drawer that sticks, and the note about the milk. They take {who} on as a consultant.
          candy: 5
          regard: {malcolm: 1}
        lose:
          text: They put it all in. Now it really is unbearable.
          condition: {name: Tormented, bonus: {any: -1}}
      - label: Leave by the back door, as at home
        by: [handiwork, agility]
        difficulty: 7
        shows: wild
        win: {text: They have copied the broken catch., go: catacombs}
        lose: {text: They have copied the bins., condition: {name: Bin Juice, bonus: {charm: -2}}}
      - label: Point out that there is no place like it
        spell: home
        shows: sly
        win:
          text: >-
            The spell cannot tell the difference either, and takes the whole thing upstairs. {who}
            now has two kitchens.
          go: crescent
          candy: 4
    improvised:
      text: Malcolm says that they will take that on board, and shows {who} the stairs.
      go: catacombs
    ignored:
      text: "{who} sits down in it, from habit, and it is an hour before anything seems wrong."
      condition: {name: Tormented, bonus: {any: -1}}

  soul_valuation:
    title: Trade-In
    at: hell
    text: >-
      An imp with an eyeglass has had a look at {who}'s soul, while {who} was waiting. He sucks his
      teeth. There is not much call for them, he says, but he could take it off {who}'s hands.
    ways:
      - label: Talk the price up
        by: [guile, charm]
        difficulty: 8
        shows: selfish
        win:
          text: >-
            One careful owner, hardly used. He pays eight. It has followed {who} home by Thursday,
            as they do.
          candy: 8
          set: sold_soul
        lose: {text: "He finds some rust. {who} ends up paying to have it put back.", candy: -2}
      - label: Ask what he can see in it
        by: [heart, wits]
        difficulty: 8
        shows: honest
        win:
          text: >-
            Mostly fluff. But there is a bit at the back, from a time with a bee and a saucer of
            water, and he has to take out the eyeglass and wipe it.
          condition: {name: Soulful, bonus: {heart: 2}, lasts: evening}
          candy: 2
        lose: {text: He shows it round the office., condition: {name: Mortified, bonus: {any: -1}}}
      - label: Snatch it and run
        by: [agility, muscle]
        difficulty: 7
        shows: bold
        win: {text: "{who} is up the back stairs with it flapping.", go: catacombs}
        lose:
          text: It is on a little chain, like the pens.
          condition: {name: Stretched, bonus: {muscle: -2}}
      - label: Ask for the staff discount
        needs: {kind: imp}
        shows: selfish
        then:
          text: >-
            He had not recognised {who} without the lanyard. It is trade prices, and the goods lift.
          candy: 3
          go: catacombs
    improvised:
      text: He says that it is worth more for the insurance, and to keep it dry.
      candy: 3
    ignored:
      text: He puts it back in upside down.
      condition: {name: Soul Upside Down, bonus: {heart: -2}}

  boulder_stays:
    title: It Has Stayed Up
    at: hell
    people: sid
    text: >-
      The boulder has stayed at the top. Sid was sneezing, and missed his moment. He is standing
      beside it with his arms hanging. A devil is on the way up with a carriage clock.
    ways:
      - label: Give it a shove when nobody is looking
        by: [muscle, guile]
        difficulty: 7
        shows: kind
        win:
          text: >-
            "Oh no," says Sid. "Oh, what a shame." He grips {who}'s hand, and on the way down he
            explains.
          regard: {sid: 2}
          reveal: sid
        lose:
          text: It goes down the other side, through Accounts.
          regard: {malcolm: -2, sid: 1}
      - label: Help him to think of what comes next
        by: [heart, wits]
        difficulty: 8
        shows: honest
        win: {text: He has always wondered about pulling., regard: {sid: 2}, set: sid_pulls}
        lose:
          text: >-
            {who} says that he can do anything that he likes now. He has to put his head between his
            knees.
          regard: {sid: -1}
      - label: Ride it down
        by: agility
        difficulty: 8
        shows: wild
        win:
          text: >-
            It goes through the gates, the gift shop and the wall, and {who} steps off on the far
            side.
          regard: {sid: 1}
          go: catacombs
        lose:
          text: "{who} rides it about half of the time."
          condition: {name: Flattened, bonus: {muscle: -2}}
    improvised: {text: "It trembles, and tips, and he trots after it like a boy.", regard: {sid: 1}}
    ignored:
      text: He is given the clock. He pushes it up the hill, but it is not the same.
      regard: {sid: -1}

  frozen_over:
    title: A Cold Day
    at: hell
    people: malcolm
    text: >-
      The boiler has gone out, and Hell is freezing over. All over town, people are about to have to
      do things that they said they would. Malcolm asks if {who} knows anything about boilers.
    ways:
      - label: Kick it where you kick yours
        by: [muscle, handiwork]
        difficulty: 7
        shows: proper
        win:
          text: >-
            It is the same model. It lights with a thump that puts {who} through the ceiling, and
            several more.
          regard: {malcolm: 2}
          go: cemetery
        lose: {text: It is the same model., condition: {name: Sooty, bonus: {charm: -2}}}
      - label: Leave it, and call in some promises
        by: [guile, paperwork]
        difficulty: 8
        shows: selfish
        win:
          text: >-
            The Baroness once said when she would return the deposit, and {who} has it in writing.
          candy: 8
          regard: {baroness_nightshade: -1}
          set: hell_froze
        lose:
          text: "{who} has made a few of those too, and is now engaged to a ghoul."
          condition: {name: Engaged, bonus: {charm: -2}}
          set: hell_froze
      - label: Get everybody skating
        by: [agility, charm]
        difficulty: 8
        shows: wild
        win:
          text: >-
            Tyrants go by hand in hand. {who} does a figure of eight, and keeps going, out of the
            gate.
          regard: {sid: 1}
          go: catacombs
        lose:
          text: The lake of fire is not bearing yet.
          condition: {name: Scorched, bonus: {agility: -2}}
    improvised:
      text: The pilot light catches. The screaming starts up again, with relief.
      regard: {malcolm: 1}
    ignored:
      text: An engineer can come between eight and the end of time. {who} has to wait in.
      condition: {name: Frozen, bonus: {agility: -2}}

  wrong_place:
    title: A Clerical Error
    at: hell
    text: >-
      A small, clean old lady is sitting by the lake of fire with her knitting. She was meant for
      the other place. She does not like to make a fuss, and has not, for two hundred years.
    ways:
      - label: Make a fuss for her
        by: [fright, paperwork]
        difficulty: 8
        shows: bold
        win:
          text: >-
            A shaft of light comes down, with a manager in it. She asks if her friend can be dropped
            off on the way.
          go: cemetery
          candy: 2
          set: old_lady
        lose:
          text: >-
            They look into it, and find a thing that she did to a lodger in 1840. She gives {who} a
            look.
          condition: {name: Needled, bonus: {any: -1}}
      - label: Hold her wool
        by: heart
        difficulty: 7
        shows: kind
        win:
          text: >-
            She says that it is warm, and all her friends are here. She has made {who} something
            with a number of sleeves.
          condition: {name: Cardigan, bonus: {any: 1}, lasts: evening}
        lose:
          text: "{who} drops it. It rolls down all nine circles, and {who} has to wind."
          condition: {name: Worn Out, bonus: {muscle: -2}}
      - label: Ask if she is using her ticket
        by: [guile, charm]
        difficulty: 8
        shows: selfish
        win:
          text: Heaven takes one look and sends {who} back, but only as far as the surface.
          go: cemetery
        lose: {text: "She is not as green as all that, dear.", candy: -2}
    improvised: {text: "She says that {who} has been very kind, and finds a mint.", candy: 2}
    ignored:
      text: She says not to worry about her. She says it so that {who} will.
      condition: {name: Guilty, bonus: {heart: -2}}

  ferryman:
    title: Exact Fare Only
    at: catacombs
    text: >-
      There is a river across the tunnel, and a ferryman. The fare is two pennies, on the eyes. He
      does not take candy, he does not do returns, and he has never been asked to go this way.
    ways:
      - label: Persuade him that the boat has two ends
        by: [wits, charm]
        difficulty: 8
        shows: bold
        win:
          text: >-
            He turns round on his seat, and gasps. So that is how it keeps getting back. He takes
            {who} all the way.
          go: cemetery
          set: ferry
        lose:
          text: He tries it, and you go round in circles until he is sick.
          condition: {name: Turned Around, bonus: {wits: -1}}
      - label: Put two toffees on your eyes
        by: guile
        difficulty: 7
        shows: sly
        win: {text: His own are not what they were., go: cemetery}
        lose:
          text: He bites one, to test it, before taking it off.
          condition: {name: Squinting, bonus: {wits: -2}}
      - label: Wade
        by: [muscle, agility]
        difficulty: 7
        shows: careful
        win:
          text: It is four inches deep. He begs {who} not to tell anyone, and makes it worthwhile.
          candy: 4
        lose:
          text: It is the river of forgetting. It is the river of something. It is wet.
          condition: {name: Forgetful, bonus: {wits: -2}}
      - label: Put a sandwich on each eye
        needs: {has: sandwich}
        shows: wild
        then:
          text: >-
            He has been here since the beginning of death, and nobody has ever thought that he might
            like lunch.
          take: sandwich
          go: cemetery
    improvised:
      text: "{who} is across. The ferryman says that it is more than his job's worth, and it is."
      go: cemetery
    ignored:
      text: "{who} waits for the replacement bus."
      condition: {name: Footsore, bonus: {agility: -1}}

  dont_look_back:
    title: Whatever You Do
    at: catacombs
    people: barry
    text: >-
      A young man with a lyre is climbing the stairs, with his neck rigid. He asks {who}, out of the
      side of his mouth, whether his wife is still behind him. There is nobody there. There is a
      note.
    ways:
      - label: Read him the note
        by: heart
        difficulty: 8
        shows: honest
        win:
          text: >-
            She has been happy here, and it was always about his music. He is quiet for a bit. Then
            he says that there might be an album in it.
          candy: 3
          regard: {barry: 1}
        lose:
          text: He turns round to see it, and you are both sent back to the bottom.
          go: hell
      - label: Do her footsteps
        by: [guile, agility]
        difficulty: 7
        shows: kind
        win:
          text: >-
            {who} trips along behind him all the way to the top, saying "mm" now and then. What
            happens next is his affair.
          go: cemetery
          set: eurydice
        lose:
          text: >-
            He asks what she is thinking, and {who} guesses wrong. It is an old quarrel, and it
            takes an hour.
          condition: {name: Talked At, bonus: {wits: -2}}
      - label: Say "look out, behind you"
        shows: wild
        then:
          text: >-
            It is a cheap laugh, but six million skulls have been waiting all night for it, and they
            show their appreciation.
          candy: 4
          regard: {barry: -1}
    improvised: {text: "He goes on up, a wiser man, and holds the door.", go: cemetery}
    ignored:
      text: He plays while he waits for an answer. It is all new material.
      condition: {name: Humming, bonus: {wits: -2}}

  skull_swap:
    title: A Room with a View
    at: catacombs
    people: barry
    text: >-
      A skull on the bottom row has been looking at the same ankle-high bit of wall since the Black
      Death. It wonders if {who} could move it up a bit. It is holding up about nine hundred others.
    ways:
      - label: Whip it out quickly
        by: [handiwork, agility]
        difficulty: 8
        shows: bold
        win:
          text: >-
            The rest drop one place, with a click. From the top row it can see a different wall, and
            the way out.
          go: cemetery
        lose: {text: "It is like a wave, with teeth. {who} is carried a long way down.", go: hell}
      - label: Organise a rota
        by: [paperwork, charm]
        difficulty: 8
        shows: proper
        win:
          text: Everybody moves up one each century. They are giddy with it, and have a collection.
          candy: 4
          regard: {barry: 1}
          set: skull_rota
        lose:
          text: The top row has always been the top row, and has lawyers.
          condition: {name: Gnawed, bonus: {agility: -1}}
      - label: Draw something on its wall
        shows: kind
        then:
          text: >-
            {who} does a boat. It looks for a long time, and says that that will do nicely for the
            next six hundred years.
          regard: {barry: 2}
    improvised:
      text: It says that the change has done it good, and to bear left.
      regard: {barry: 1}
    ignored:
      text: It says that it quite understands, and gets {who} on the ankle.
      condition: {name: Gnawed, bonus: {agility: -1}}

  barry_review:
    title: The Hero Is Due
    at: catacombs
    people: barry
    text: >-
      Barry has found a thread, and it is moving. There will be a hero on the end of it. He has been
      through this before, and has got out the good cups, in case this one wants to talk.
    ways:
      - label: Tie the thread to itself
        by: [handiwork, guile]
        difficulty: 7
        shows: sly
        win:
          text: >-
            The hero goes by every four minutes, looking keen. Barry hands him a cup of tea each
            lap.
          regard: {barry: 2}
          set: hero_loop
        lose: {text: "{who} is in the knot.", condition: {name: Tangled, bonus: {agility: -2}}}
      - label: Have a word with the hero
        by: [fright, heart]
        difficulty: 8
        shows: bold
        win:
          text: >-
            He is only doing it because of his father. He stays for two cups, and Barry walks you
            both out, by a suspiciously direct route.
          regard: {barry: 1}
          reveal: barry
          go: cemetery
        lose: {text: "He has never seen a minotaur, and {who} will do.", go: hell}
      - label: Follow the thread out
        shows: selfish
        then:
          text: >-
            It comes up by the cemetery gate. Behind {who}, far down, there is a sound of good cups.
          regard: {barry: -2}
          go: cemetery
    improvised:
      text: The hero remembers that he has left a princess on a beach.
      regard: {barry: 1}
    ignored:
      text: Barry is slain again. It is only downstairs, but it is the rudeness.
      regard: {barry: -1}
