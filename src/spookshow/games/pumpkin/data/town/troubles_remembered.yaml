# What comes of friends, enemies, secrets and earlier troubles. House.
troubles:
  bailiffs:
    title: Goods to the Value Of
    needs: {enemy: baroness_nightshade}
    weight: 4
    text: >-
      The Baroness has not forgotten {who}. An imp with a warrant is going over {who} with a roll of
      stickers. So far he has put one on the hat, both knees and the sense of humour.
    ways:
      - label: Prove that it all belongs to somebody else
        by: [paperwork, guile]
        difficulty: 8
        shows: sly
        win:
          text: Even the knees are on hire purchase. He is so sorry for {who} that he lends a bit.
          candy: 3
        lose:
          text: He takes the sense of humour. {who} does not see what is funny about that.
          condition: {name: Humourless, bonus: {charm: -2, paperwork: 1}}
      - label: Put a sticker on him
        by: [agility, handiwork]
        difficulty: 8
        shows: wild
        win:
          text: >-
            He looks at it. Rules are rules. He loads himself on to the cart, and covers the debt
            with something over.
          candy: 4
        lose: {text: He has that hand as well., condition: {name: Distrained, bonus: {agility: -2}}}
      - label: Pay, and send her your compliments
        price: 4
        shows: proper
        then:
          text: She sends back a card, to say that there are no hard feelings. The card is extra.
          regard: {baroness_nightshade: 2}
      - label: Resist
        fight: Bailiff Imp
        shows: bold
        win: {text: He leaves by air. His float comes down a little after., candy: 5}
        lose: {text: He adds wear and tear to the pitchfork., candy: -2}
    improvised: {text: "He peels them off again, one at a time, slowly.", harm: 1, candy: 3}
    ignored: {text: "He takes what is loose.", candy: -4}

  bypass:
    title: The Preferred Route
    needs: {enemy: mayor_gourdon}
    weight: 4
    people: mayor_gourdon
    text: >-
      The Mayor bears no grudges. It is pure chance that the new bypass goes through {who}. Men have
      come with pegs and string, and when {who} steps aside, they sigh, and move the pegs.
    ways:
      - label: Turn out to have newts
        by: [wits, guile]
        difficulty: 7
        shows: careful
        win:
          text: One is enough. {who} is now a protected habitat, and gets a grant for staying damp.
          candy: 5
        lose:
          text: They are the common kind.
          condition: {name: Coned Off, bonus: {agility: -2}}
      - label: Go and stand in his office
        by: [fright, paperwork]
        difficulty: 8
        shows: [bold, wild]
        win:
          text: >-
            The string comes in at the window. He watches the first lorry go round his desk, and
            says that it may be time for a fresh start.
          regard: {mayor_gourdon: 2}
        lose: {text: He is out. The steamroller is not., harm: 4}
      - label: Let him open you
        shows: proper
        then:
          text: >-
            There is a ribbon, and a band. He is never so fond of anything as when he has just
            opened it. Traffic is light.
          harm: 2
          regard: {mayor_gourdon: 3}
    improvised: {text: "The money runs out a foot short of {who}.", candy: 2}
    ignored:
      text: It takes four minutes off the journey to the swamp.
      condition: {name: Dual Carriageway, bonus: {charm: -2}}
      harm: 2

  van_parole:
    title: Out on Licence
    needs: {flag: caught_van, evening: 2}
    at: [square, lane]
    people: constable_growl
    text: >-
      Since the business with the van, Constable Growl has had nothing to live for. He has caught it
      once, and it is not the same. Now he is lying in the road with his chin on his paws, and three
      burglaries are having to go round him.
    ways:
      - label: Put on a striped apron, and say "brrm"
        by: [agility, charm]
        difficulty: 8
        shows: [kind, wild]
        win:
          text: One ear goes up. He knows that it is {who}, really, but only for the first mile.
          regard: {constable_growl: 2}
        lose: {text: "{who} stalls.", harm: 3, regard: {constable_growl: 1}}
      - label: Tell him about his tail
        by: [guile, wits]
        difficulty: 7
        shows: sly
        win:
          text: >-
            It has been following him for years, and is always at the scene. He turns round slowly.
            Then faster. It will be the case of his life.
          regard: {constable_growl: 1}
          candy: 3
          set: tail_case
        lose:
          text: He catches it first go, and now he has had that too.
          regard: {constable_growl: -1}
      - label: Join the burglaries
        shows: selfish
        then:
          text: They are glad of someone to hold the ladder. One brown eye follows {who} up it.
          candy: 5
          regard: {constable_growl: -2, queen_knuckles: 1}
    improvised: {text: "A bicycle goes by, and he lifts his head.", regard: {constable_growl: 1}}
    ignored:
      text: "{who} steps over him, and not quite far enough."
      regard: {constable_growl: -1}

  telling_hugo:
    title: There Is Something That I Have to Tell You
    needs: {flag: seance}
    at: [crescent, drive_in]
    people: tamsin
    weight: 2
    text: >-
      Tamsin's Hugo takes {who} aside. He has something to tell Tamsin, and does not know how. It
      happened in February, with the ladder. He has been using a lot of concealer. She is so alive,
      he says, and it would break her heart.
    notes: She died in March, and is hiding it from him.
    ways:
      - label: Get them both to say it on the count of three
        by: [heart, wits]
        difficulty: 8
        shows: honest
        win:
          text: >-
            There is a silence. "You let me go on jogging," she says. Then her jaw drops, and he
            picks it up for her, and they are going to be all right.
          reveal: tamsin
          regard: {tamsin: 2}
          set: hugo_told
        lose:
          text: They both say "I think that we should get a dog". It is {who} who has to walk it.
          condition: {name: Footsore, bonus: {agility: -1}}
      - label: Help him to keep it up
        by: [guile, handiwork]
        difficulty: 7
        shows: sly
        win:
          text: >-
            A hot-water bottle, and a watch in the breast pocket. That night each lies awake,
            listening fondly to the other tick.
          candy: 5
        lose:
          text: "{who} has to lie under the bed, doing the breathing."
          condition: {name: No Sleep, bonus: {wits: -2}}
    improvised:
      text: He decides to bring it up on the podcast, where she never listens.
      candy: 3
    ignored:
      text: He says that it has really helped to talk. It is {who} who is left holding the ear.
      condition: {name: Burdened, bonus: {agility: -2}}

  timmys_party:
    title: Six Again
    needs: {friend: little_timmy}
    weight: 4
    people: little_timmy
    text: >-
      It is Timmy's birthday, and the stars are right. {who} is the only one who has come, apart
      from some cultists, who are really friends of his mum's. He is about to blow out the candles,
      and he has been told that whatever he wishes will come true. It will.
    ways:
      - label: Drop hints about a bicycle
        by: [charm, guile]
        difficulty: 8
        shows: careful
        win:
          text: The world goes on. It has a bell, and stabilisers in five dimensions.
          regard: {little_timmy: 1}
          heal: 5
        lose:
          text: "{who} has handlebars until bedtime."
          condition: {name: Partly Bicycle, bonus: {agility: 1, charm: -2}}
      - label: Start a game of sleeping lions
        by: [wits, heart]
        difficulty: 8
        shows: kind
        win:
          text: >-
            He is very good at it. His mum says that with luck it will be an aeon, and gives {who}
            all the party bags.
          candy: 6
        lose: {text: He makes the lions., harm: 4}
      - label: Blow them out first
        by: [agility, muscle]
        difficulty: 7
        shows: selfish
        win:
          text: "{who} had not prepared a wish, and was thinking about nine candy."
          candy: 9
          regard: {little_timmy: -3}
        lose: {text: They are the kind that light again. They are suns., harm: 5}
    improvised:
      text: He wishes that it could always be like this. That is why he is six.
      reveal: little_timmy
    ignored:
      text: He wishes that {who} had stayed. {who} has, and is on a third helping of jelly.
      condition: {name: In Jelly, bonus: {agility: -1}}

  susan:
    title: Mind Susan
    needs: {flag: grim_cover}
    at: [mausoleum, cemetery]
    weight: 2
    people: mr_grim
    text: >-
      The auditors are in. Mr Grim pushes a goldfish bowl into {who}'s arms, and says that it is a
      hat. A grey figure with a ledger comes round the corner. It is out by one, it says, and has
      been since 1604.
    ways:
      - label: Wear it
        by: [guile, muscle]
        difficulty: 8
        shows: [kind, sly]
        win:
          text: >-
            {who} chats for ten minutes, in bubbles, with Susan going by. The auditor asks where it
            could get one.
          regard: {mr_grim: 2}
          reveal: mr_grim
        lose:
          text: "{who} drowns. It does make the books balance."
          regard: {mr_grim: 2}
          go: hell
      - label: Find an error of one somewhere else
        by: [paperwork, wits]
        difficulty: 8
        shows: careful
        win:
          text: Rasputin has been counted five times. The auditor will be busy for years.
          regard: {mr_grim: 2}
        lose:
          text: It is {who}, who should have had a nasty fall last week. It is made up now.
          harm: 4
      - label: Hand over the fish
        shows: proper
        then:
          text: >-
            There is a reward. Susan goes to Hell, and is back by Thursday like anybody else, but Mr
            Grim says that it is not the point.
          candy: 6
          reveal: mr_grim
          regard: {mr_grim: -3}
    improvised: {text: The auditor carries the one., regard: {mr_grim: 1}}
    ignored:
      text: He has to put her under his robe, where she can be seen going round the ribs.
      regard: {mr_grim: -1}

  brenda_cover:
    title: Fraternal Greetings
    needs: {friend: brenda}
    weight: 4
    people: brenda
    text: >-
      Brenda has lost her voice. It is somewhere in the canteen, with the jaw. She is due to address
      the Amalgamated Undead in five minutes, and hands {who} her speech. It is one word long, and
      is timed at half an hour.
    ways:
      - label: Give it as written
        by: [muscle, paperwork]
        difficulty: 8
        shows: proper
        win:
          text: >-
            The word is "No". By the twentieth minute there is not a dry socket in the hall.
          regard: {brenda: 1}
          condition: {name: Solidarity, bonus: {any: 4}, lasts: test}
        lose:
          text: "{who} breathes in the middle, which makes it two words, and splits the movement."
          regard: {brenda: -1}
      - label: Say a few things of your own
        by: [fright, charm]
        difficulty: 8
        shows: [bold, wild]
        win:
          text: >-
            They vote to march on the manor. They should be there by spring. There is a collection.
          candy: 5
          regard: {baroness_nightshade: -1}
        lose:
          text: It is too fast for them. The heckling reaches {who} later, in the bath.
          condition: {name: Heckled, bonus: {charm: -2}}
      - label: Go and look for the jaw
        by: wits
        difficulty: 7
        shows: kind
        win:
          text: It is by the urn, talking nineteen to the dozen about pension law. It sees {who}.
          reveal: brenda
          regard: {brenda: 1}
        lose: {text: It is Lord Fondant's. The speech is a great surprise., regard: {brenda: -2}}
    improvised: {text: "The motion is carried, by four of them, outside.", regard: {brenda: 1}}
    ignored: {text: "She does it in mime. {who} is in it.", regard: {brenda: -1}}

  cat_present:
    title: He Has Brought You Something
    needs: {friend: mulligatawny_cat}
    weight: 4
    people: mulligatawny_cat
    text: >-
      Mulligatawny Cat has noticed that {who} cannot hunt. He has left something at {who}'s feet,
      and is sitting a little way off, not watching. It is a bishop. It is still going.
    ways:
      - label: Pounce on it, to show willing
        by: [agility, fright]
        difficulty: 7
        shows: wild
        win:
          text: >-
            The bishop, who has had cats himself, plays dead and slips {who} something for the
            trouble. The Cat nearly looks proud.
          regard: {mulligatawny_cat: 1}
          candy: 3
        lose: {text: It gets away diagonally., regard: {mulligatawny_cat: -1}}
      - label: Put it in a shoebox, somewhere quiet
        by: heart
        difficulty: 7
        shows: kind
        win:
          text: With warmth and a little sherry, it is soon well enough to bless.
          condition: {name: Blessed, bonus: {any: 1}, lasts: evening}
        lose:
          text: It gets behind the cooker, and can be heard there for weeks, confirming things.
          condition: {name: No Sleep, bonus: {wits: -2}}
      - label: Say that you would sooner have the money
        shows: [honest, selfish]
        then:
          text: He goes away, and comes back with a banker.
          candy: 6
          regard: {mulligatawny_cat: -1}
    improvised: {text: "The bishop is released into a cathedral.", regard: {mulligatawny_cat: 1}}
    ignored: {text: "Later, {who} finds half of it in a slipper.", regard: {mulligatawny_cat: -1}}

  mob_returns:
    title: By Popular Demand
    needs: {flag: angry_mob, evening: 3}
    at: [square, crescent, patch]
    everyone: true
    text: >-
      The mob has been telling people about the town, and there are now nine coaches. They have a
      guide, with a little flaming torch held up. They are trampling the graves, they want to know
      where the toilets are, and not one of them has really come to destroy anything.
    ways:
      - label: Sell them pitchforks with the town's name on
        by: [guile, charm]
        difficulty: 7
        shows: selfish
        win:
          text: >-
            They are made of rubber, in another town. {who} feels something die, and it pays well.
          candy: 8
          set: tourist_trap
        lose: {text: They want to try before they buy., harm: 3}
      - label: Get up a mob of your own
        by: [fright, muscle]
        difficulty: 8
        shows: wild
        win:
          text: >-
            The monsters chase the villagers up the windmill. Everybody feels that something has
            been got the wrong way round, and that it is much better.
          condition: {name: Folk Hero, bonus: {fright: 2}, lasts: evening}
          regard: {queen_knuckles: 1}
        lose:
          text: They think that it is folk dancing, and join in.
          condition: {name: Patronised, bonus: {fright: -2}}
      - label: Tell them of an unspoilt little place further down
        by: [wits, paperwork]
        difficulty: 8
        shows: sly
        win:
          text: All nine coaches go into the Mayor's cannon. Malcolm sends {who} a commission.
          candy: 4
          regard: {malcolm: 2}
        lose: {text: "They ask {who} to lead the way.", go: hell}
    improvised: {text: "It comes on to rain frogs, and they go back to the coaches.", candy: 3}
    ignored:
      text: "{who} is in four hundred photographs, and feels thinner."
      condition: {name: Overexposed, bonus: {guile: -2}}

  loyalty_card:
    title: Your Tenth Visit Is Free
    at: hell
    needs: {flag: personal_hell}
    people: malcolm
    text: >-
      Malcolm has noticed that people from the town keep dying, and would like to reward that. With
      the Gold Card, {who} would get priority damnation, a lounge, and points on every sin. He only
      needs a drop of blood and a mother's maiden name.
    ways:
      - label: Ask to have past sins added on
        by: [paperwork, guile]
        difficulty: 7
        shows: [honest, selfish]
        win:
          text: The ladle alone is enough for a flight. {who} goes home in the front, with a towel.
          go: cemetery
          candy: 2
        lose:
          text: It comes to forty points, and a toaster is nine million. {who} had felt so wicked.
          condition: {name: Pure of Heart, bonus: {guile: -2, heart: 1}}
      - label: Say that you are with another provider
        by: [fright, charm]
        difficulty: 8
        shows: sly
        win:
          text: Valhalla? He goes pale, and matches their offer, and calls {who} a taxi.
          candy: 4
          go: catacombs
        lose:
          text: He rings them, and they have never heard of {who}.
          regard: {malcolm: -1}
      - label: Sign, since he is on commission
        shows: kind
        then:
          text: He rings a little bell. The lounge is the same fire, with nuts.
          regard: {malcolm: 2}
    improvised:
      text: He says that he will leave it with {who}, and unlocks the stairs.
      go: catacombs
    ignored:
      text: "{who} has been enrolled anyway, and will be hearing about some exciting offers."
      condition: {name: On Hold, bonus: {wits: -1}}

  other_people:
    title: Other People
    at: hell
    text: >-
      Owing to overcrowding, {who} is shown into a drawing room with two strangers, and asked to be
      their Hell. It is only until a proper one comes free. They look up hopefully. One has a
      jigsaw.
    ways:
      - label: Just be yourself
        by: [heart, fright]
        difficulty: 7
        shows: honest
        win:
          text: >-
            In twenty minutes they are hammering on the door. The management is delighted, and {who}
            is not sure how to feel.
          candy: 5
        lose:
          text: You all get on like anything. It goes on {who}'s record.
          regard: {malcolm: -1}
      - label: Pocket one piece of the sky
        shows: [selfish, wild]
        then:
          text: >-
            A senior devil, watching through the mirror, takes off his glasses. He says that {who}
            had better leave, as there are some things that they do not do here.
          go: catacombs
          regard: {malcolm: -1}
      - label: Try the door
        by: [handiwork, muscle]
        difficulty: 7
        shows: bold
        win:
          text: It was never locked. The other two say that they will just finish the edges.
          go: catacombs
        lose:
          text: It is a cupboard, with more people in.
          condition: {name: Talked At, bonus: {wits: -2}}
    improvised:
      text: The proper one arrives, with holiday slides, and {who} may go.
      go: catacombs
    ignored:
      text: "{who} sits in the corner and says nothing. One of them starts to whistle."
      condition: {name: Tormented, bonus: {any: -1}}

  three_heads:
    title: Walkies
    at: [hell, catacombs]
    text: >-
      The dog on the gate has got its lead in one mouth. The second head is on duty, and will tear
      {who} to pieces. The third has eaten something, and is not taking part.
    ways:
      - label: Take the lead
        by: [muscle, heart]
        difficulty: 7
        shows: [kind, bold]
        win:
          text: >-
            It is two to one, with an abstention. {who} is towed all the way up to the nearest tree.
          go: cemetery
        lose:
          text: It goes three ways round a pillar.
          condition: {name: Tangled, bonus: {agility: -2}}
      - label: Throw one stick
        by: [agility, guile]
        difficulty: 7
        shows: sly
        win: {text: "It will be in committee for hours. {who} strolls out.", go: cemetery}
        lose:
          text: "{who} forgets to let go."
          condition: {name: Gnawed, bonus: {agility: -1}}
      - label: Give it a sandwich
        needs: {has: sandwich}
        shows: careful
        then:
          text: The head on duty looks at the other two, and goes on its break.
          take: sandwich
          go: cemetery
      - label: See what the third one has eaten
        by: wits
        difficulty: 8
        shows: careful
        win: {text: It is a postman. He is very grateful., candy: 5}
        lose: {text: "{who} is shown.", condition: {name: Bin Juice, bonus: {charm: -2}}}
    improvised: {text: "It rolls over, which takes planning, and {who} steps across.", go: cemetery}
    ignored:
      text: Six eyes follow {who}, and two of them are so sad.
      condition: {name: Guilty, bonus: {heart: -2}}
