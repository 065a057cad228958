# What comes up on the Quiet Side, in the Damp and on the Underside. House.
troubles:
  wrong_grave:
    title: Somebody in Your Grave
    at: cemetery
    people: old_hob
    text: >-
      There is somebody in {who}'s grave. He has put a towel on the headstone. He says that he does
      not see a name on it, and when shown the name he says that it is a common one.
    ways:
      - label: Fetch the deeds
        by: paperwork
        difficulty: 7
        shows: proper
        win:
          text: He goes, with a bad grace, and leaves a nearly new wreath.
          give: buttonhole
          regard: {old_hob: 1}
        lose:
          text: The deeds show that {who} has been using the wrong one for years, and owes for it.
          candy: -3
      - label: Tip him out
        by: [muscle, fright]
        difficulty: 8
        shows: bold
        win: {text: He comes out like a jelly. His change stays in the lining., candy: 4}
        lose:
          text: He has taken root. {who}'s back goes, and there is nowhere to lie down.
          harm: 3
      - label: Budge up
        shows: kind
        then:
          text: >-
            His name is Norris. He has nobody to visit him. It is a squeeze, but he does a good
            crossword.
          set: norris
          regard: {old_hob: 1}
          heal: 3
    improvised:
      text: He moves to the next one along, and starts putting out his towel.
      regard: {old_hob: 1}
    ignored:
      text: He has the stone recut. {who} is now "and Friend".
      condition: {name: Displaced, bonus: {paperwork: -2}}

  sixth_funeral:
    title: Poor Turnout
    at: cemetery
    shift: dusk
    people: widow_keen
    text: >-
      It is Mr Pall's sixth funeral this year, and nobody has come. He is sitting up in the box with
      a plate of ham. Widow Keen is paid until half past. They both look at {who}, who never met
      him.
    ways:
      - label: Say a few words
        by: [charm, guile]
        difficulty: 8
        shows: sly
        win:
          text: >-
            {who} recalls his war, his laugh, and the time with the canoe. He had no idea. He goes
            down a happy man.
          candy: 4
          regard: {widow_keen: 1}
          set: canoe
        lose:
          text: >-
            "He never hurt a soul," says {who}. He was a professional torturer, and proud of it.
          harm: 2
      - label: Ask why he keeps dying
        by: [heart, wits]
        difficulty: 8
        shows: honest
        win:
          text: It is the only time that anyone does sandwiches. {who} tells him about birthdays.
          regard: {widow_keen: -1, old_hob: 2}
          give: sandwich
          candy: 3
        lose: {text: "He shows {who}. It is a loose stair rod.", go: hell}
      - label: Eat the ham
        shows: selfish
        then:
          text: >-
            There is ham for sixty. He watches every slice, and says that it is what he would have
            wanted.
          heal: 5
          regard: {widow_keen: -1}
      - label: See that it rains
        spell: pathetic_fallacy
        shows: kind
        win:
          text: >-
            Forty strangers come in under the yew for shelter, in black, with wet faces. It is the
            best house that he has ever had.
          regard: {widow_keen: 2}
          candy: 3
    improvised:
      text: It is a lovely send-off. He says that he will see you all on Thursday.
      regard: {widow_keen: 1}
    ignored:
      text: He pulls the earth in over himself, a handful at a time, looking at {who}.
      condition: {name: Guilty, bonus: {heart: -2}}

  students:
    title: Resurrection Men
    at: cemetery
    shift: night
    people: old_hob
    text: >-
      Two medical students with a sack have dug up Mrs Ague, who was only having an early night. She
      is hitting them with a hot-water bottle. They need a body by nine tomorrow, or they fail.
    ways:
      - label: Go in her place, for a fee
        by: [muscle, guile]
        difficulty: 8
        shows: selfish
        win:
          text: "{who} lies on a slab and whispers the answers. They get a distinction."
          candy: 6
          regard: {doctor_tibia: 1}
        lose: {text: They are not good students., harm: 5, candy: 2}
      - label: Put the fear of the grave into them
        by: fright
        difficulty: 7
        shows: wild
        win: {text: "They drop everything, and transfer to Law.", give: spade, regard: {old_hob: 1}}
        lose:
          text: >-
            They have been awake for four days, and assume that {who} is not real. They put {who} in
            the sack.
          go: school
          harm: 1
      - label: Tuck her back in
        by: [heart, muscle]
        difficulty: 7
        shows: kind
        win:
          text: She likes the soil turned down at one corner. She gives {who} a mint from 1902.
          regard: {old_hob: 2}
          heal: 2
        lose:
          text: >-
            She cannot see without her glasses, and there is plenty left in the hot-water bottle.
          harm: 2
      - label: Mend the one that they ruined
        spell: stitch
        shows: careful
        win:
          text: >-
            Last week's turns out never to have been dropped. They run back to it, and Mrs Ague
            gives {who} the hot-water bottle.
          regard: {doctor_tibia: 1, old_hob: 1}
          heal: 4
    improvised:
      text: The students leave with a scarecrow. It will be weeks before anybody notices.
      regard: {old_hob: 1}
    ignored:
      text: They take Old Hob, who makes a surprising amount of fuss.
      regard: {old_hob: -1}

  hob_hiccup:
    title: Signs of Life
    at: cemetery
    people: old_hob
    text: >-
      Old Hob has cut his thumb, and something red is coming out. He puts it behind his back. A
      party of zombies is coming up the path to ask him to be their president. "It's jam," he tells
      {who}.
    notes: He is alive, and would lose all his friends.
    ways:
      - label: Agree loudly that it is jam
        by: [guile, charm]
        difficulty: 7
        shows: kind
        win:
          text: >-
            {who} goes so far as to have some on a scone. He is elected. Afterwards, behind the
            shed, he lets {who} feel his pulse.
          regard: {old_hob: 2}
          reveal: old_hob
        lose: {text: They all want some., regard: {old_hob: -1}, harm: 1}
      - label: Bind it up, quickly
        by: [handiwork, heart]
        difficulty: 7
        shows: careful
        win:
          text: >-
            By the time that they arrive, which is not soon, he has a nice grey rag on it and is
            groaning normally.
          regard: {old_hob: 2}
        lose: {text: "{who} ties it to the wheelbarrow.", regard: {old_hob: -1}}
      - label: Mention that jam is expensive
        by: [fright, guile]
        difficulty: 8
        shows: selfish
        win: {text: "He pays, with a warm hand.", candy: 6, regard: {old_hob: -2}}
        lose:
          text: He has a spade, and the full use of his muscles.
          harm: 3
          regard: {old_hob: -1}
      - label: Mend it before it happened
        spell: stitch
        shows: kind
        win:
          text: >-
            He has never cut his thumb. He looks at it, and at {who}, and cannot think why he feels
            so grateful.
          regard: {old_hob: 3}
    improvised:
      text: The zombies notice nothing. It is their great strength.
      regard: {old_hob: 1}
    ignored:
      text: >-
        He faints at the sight of it. They think that it is the best acceptance speech in years, but
        he saw {who} go.
      regard: {old_hob: -1}

  proof_of_existence:
    title: No Record
    at: mausoleum
    shift: dusk
    people: miss_ledger
    text: >-
      Miss Ledger is sorry, but {who} does not exist. There was a fire in the index. She cannot
      discuss it, as there is nobody there, but if there were they would need form 9, and to bring
      themselves as proof.
    ways:
      - label: Think, and therefore be
        by: wits
        difficulty: 8
        shows: honest
        win:
          text: She accepts it, with a gas bill.
          condition: {name: Certified Real, bonus: {any: 1}}
          regard: {miss_ledger: 1}
        lose:
          text: She asks for something that {who} has thought. It is a bad moment to go blank.
          condition: {name: Doubtful, bonus: {any: -1}}
      - label: Fill in form 9
        by: paperwork
        difficulty: 8
        shows: proper
        win:
          text: "{who} is issued fresh, with no previous owners, and gets the birth grant."
          regard: {miss_ledger: 2}
          candy: 3
        lose: {text: "{who} now exists twice, and is behind with the rent on both.", candy: -3}
      - label: Enjoy it
        shows: wild
        then:
          text: >-
            Nobody walks behind the counter. Nobody helps themselves to the petty cash. She has to
            watch nobody do it.
          candy: 5
          regard: {miss_ledger: -2}
          set: nobody
      - label: Stamp yourself
        needs: {has: [rubber stamp, clipboard]}
        shows: sly
        then:
          text: She cannot argue with stationery.
          regard: {miss_ledger: 1}
          condition: {name: Approved, bonus: {paperwork: 2}, lasts: evening}
    improvised: {text: "She finds {who} down the back of the cabinet.", regard: {miss_ledger: 1}}
    ignored:
      text: People begin putting their drinks down on {who}.
      condition: {name: Unofficial, bonus: {charm: -2}}

  queue_baby:
    title: Born in the Queue
    at: mausoleum
    people: miss_ledger
    text: >-
      The couple at 4,411 and 4,412 have had a baby. The queue is split on whether it goes in at
      4,413 or at the back. Umbrellas are being gripped. {who}, as an outsider, is asked to rule.
    ways:
      - label: Find a precedent
        by: [paperwork, wits]
        difficulty: 8
        shows: proper
        win:
          text: >-
            It counts as hand luggage until it can walk. Both sides feel that they have lost, and so
            it is law.
          regard: {miss_ledger: 1}
          candy: 3
          set: queue_law
        lose:
          text: The precedent involves cutting it in half. It is a worm baby, and now there are two.
          regard: {miss_ledger: -1}
          harm: 1
      - label: Give it your own place
        shows: kind
        then:
          text: >-
            They name it after {who}. It will reach the window in its late nineties, and think of
            you.
          condition: {name: Godparent, bonus: {heart: 2}, lasts: evening}
          set: namesake
      - label: Move up while they argue
        by: [agility, guile]
        difficulty: 8
        shows: selfish
        win: {text: "{who} gains three thousand places, and sells them off in lots.", candy: 6}
        lose: {text: Nothing unites a queue like that., harm: 3}
    improvised:
      text: Peace returns. Everyone shuffles forward, from emotion, and then has to shuffle back.
      regard: {miss_ledger: 1}
    ignored:
      text: It is war. It is conducted entirely in sighs, and {who} is caught in the crossfire.
      condition: {name: Sighed At, bonus: {charm: -2}}

  grim_cover:
    title: Just Hold This
    at: [mausoleum, cemetery]
    shift: night
    people: mr_grim
    text: >-
      Mr Grim hands {who} the scythe, and says that he will be two minutes. At once a small queue
      forms. At the front is a mayfly, with its hat in its hands, who has had a wonderful time and
      is ready.
    ways:
      - label: Do it properly
        by: [heart, fright]
        difficulty: 8
        shows: proper
        win:
          text: >-
            {who} says "IT IS TIME", and it comes out in the voice. The mayfly says that it was all
            much better in the early evening.
          regard: {mr_grim: 2}
          set: reaped
        lose: {text: "It is all in the backswing, and that is where {who} is standing.", go: hell}
      - label: Give it another hour
        by: [guile, paperwork]
        difficulty: 8
        shows: kind
        win:
          text: >-
            It takes up painting, and has a late period. Mr Grim looks at the altered form, and says
            that he knows a goldfish like that.
          regard: {mr_grim: 1}
          reveal: mr_grim
        lose:
          text: >-
            It had said all its goodbyes. It hangs about by {who}, embarrassed, making conversation.
          condition: {name: Mayfly, bonus: {wits: -1}}
          regard: {mr_grim: -1}
      - label: Do a few lawns while you have it
        by: muscle
        difficulty: 7
        shows: selfish
        win: {text: They will never need doing again., candy: 6, regard: {mr_grim: -1}}
        lose:
          text: "{who} nicks a Wednesday. There will not be one next week."
          regard: {mr_grim: -2}
    improvised:
      text: Mr Grim comes back with two teas, and says that {who} is a natural cause.
      regard: {mr_grim: 1}
    ignored: {text: "{who} leans it against a tree. It was a nice tree.", regard: {mr_grim: -1}}

  exorcist:
    title: Noise Complaint
    at: [mausoleum, crescent]
    shift: night
    text: >-
      A curate has been sent to cast out an unclean spirit, and has picked {who}. It is his first.
      He has dropped the bell, the book is a hymnal, and he keeps saying "sorry, begone".
    ways:
      - label: Coach him
        by: [heart, paperwork]
        difficulty: 8
        shows: kind
        win:
          text: >-
            From the chest, and do not make it a question. On the fifth go {who} is blown through a
            hedge, and is so proud.
          harm: 1
          candy: 4
          set: curate
        lose: {text: He gets it suddenly and completely right., go: hell}
      - label: Cast him out instead
        by: [fright, magic]
        difficulty: 8
        shows: bold
        win:
          text: >-
            He goes out through the roof with a wail. It turns out that he had been troubling the
            place for years.
          candy: 3
          regard: {widow_keen: 1}
        lose:
          text: "{who} does the head, all the way round, and it sticks."
          condition: {name: Facing Backwards, bonus: {agility: -2}}
      - label: Have a wash
        shows: careful
        then:
          text: >-
            {who} is now a clean spirit. He checks his instructions, and has to agree. He leaves the
            soap.
          condition: {name: Scrubbed, bonus: {charm: 1, fright: -1}}
          cure: true
      - label: Go quietly, and come back in through the wall
        needs: {kind: [ghost, banshee]}
        shows: sly
        then:
          text: He is paid by the casting-out. You do nine, and split it.
          candy: 5
    improvised: {text: "He gets {who} to sign to say that he came.", candy: 2}
    ignored:
      text: He follows {who} about, flicking water. It stings, and so do the apologies.
      harm: 2

  sacrifice:
    title: He Will Not Eat
    at: twilight
    people: matron
    text: >-
      The Devourer of Ten Thousand is off his food. He wants a proper sacrifice, on a proper
      pyramid, and Matron has only got him down for a boiled egg. She asks if {who} would mind lying
      on the trolley and looking like a maiden.
    ways:
      - label: Lie on the trolley
        by: [charm, guile]
        difficulty: 8
        shows: [kind, bold]
        win:
          text: >-
            He raises the knife, forgets what he came in for, and has the egg. He tells {who} that
            they were bigger in his day.
          regard: {matron: 2}
        lose: {text: He is having one of his good evenings., regard: {matron: 1}, go: hell}
      - label: Make a burnt offering of the toast
        by: [handiwork, wits]
        difficulty: 7
        shows: careful
        win:
          text: It is cut into soldiers, and they are shown no mercy. He asks for a second army.
          regard: {matron: 1}
          candy: 2
          set: toast
        lose:
          text: It sets off the alarm, and forty gods have to be got on to the lawn.
          regard: {matron: -2}
      - label: Tell him that there will be no pudding
        by: fright
        difficulty: 9
        shows: proper
        win:
          text: He has destroyed cities for less. But it is jam roll. Matron offers {who} a job.
          regard: {matron: 2}
          candy: 3
        lose:
          text: "{who} is a pillar of salt until the cocoa. He has some on the egg."
          condition: {name: Salty, bonus: {agility: -2}}
    improvised: {text: "He has a little, to keep his wrath up.", regard: {matron: 1}}
    ignored: {text: "The egg catches {who} on the back of the head. It was hard-boiled.", harm: 2}

  wandered_off:
    title: Wandered Off
    at: [twilight, terminus]
    shift: night
    text: >-
      An old gentleman in pyjamas takes hold of {who}'s sleeve. He made the world, he says, and he
      thinks that he may have left something on. He looks about him. "Was it always square?" he
      asks.
    ways:
      - label: Tell him that it is very nice
        by: [heart, guile]
        difficulty: 7
        shows: [kind, sly]
        win:
          text: >-
            He says that he was never sure about the wasps. He lets {who} walk him home, and on the
            way, absently, creates a small animal.
          regard: {matron: 2}
        lose:
          text: >-
            He can tell. He says that he had better start again, and {who} has to hide the bath
            plug.
          condition: {name: Dripped On, bonus: {charm: -1}}
          regard: {matron: -1}
      - label: Ask him what it was for
        by: [wits, magic]
        difficulty: 9
        shows: honest
        win:
          text: He thinks that it was to stand something on. It is surprisingly comforting.
          condition: {name: At Peace, bonus: {any: 1}, lasts: evening}
        lose:
          text: '"What was what for?" he says.'
          condition: {name: Existential, bonus: {any: -1}}
      - label: Mention a few things that want fixing
        by: paperwork
        difficulty: 8
        shows: selfish
        win:
          text: He cannot do anything about death, but he sees to {who}'s knees.
          heal: 8
          cure: true
          candy: 2
        lose:
          text: He asks where {who} was when he laid the foundations. It goes on for four chapters.
          condition: {name: Talked At, bonus: {wits: -2}}
    improvised:
      text: It comes back to him. It was the volcanoes. He goes in, content.
      regard: {matron: 1}
    ignored: {text: "He finds a switch, and tries it. {who} is off for several minutes.", harm: 2}

  retraining:
    title: Back to Work
    at: twilight
    shift: dusk
    people: matron
    text: >-
      A letter has come to say that the god of chariot wheels has been found fit for work. He has
      until Friday to be the god of something else. Matron has got him into a tie. All the good
      things are taken, and he looks at {who} like a dog outside a shop.
    ways:
      - label: Think of something that people really pray about
        by: [wits, heart]
        difficulty: 8
        shows: careful
        win:
          text: >-
            Stuck drawers. Within the hour he is hearing "oh, come ON" from all over town, and
            glowing.
          regard: {matron: 2}
          set: drawers
        lose:
          text: "{who} suggests stubbed toes. He is keen, and wants to practise."
          harm: 2
      - label: Appeal
        by: paperwork
        difficulty: 8
        shows: proper
        win:
          text: >-
            {who} proves that he does not exist. He is hurt, but it is the higher rate. Going
            through his file, {who} finds a rota, in Matron's writing.
          reveal: matron
          candy: 3
        lose:
          text: They find {who} fit for work as well.
          condition: {name: Worn Out, bonus: {muscle: -2}}
      - label: Take him on as the god of you
        shows: selfish
        then:
          text: >-
            It is a small parish, but there is plenty to forgive. He moves in mysterious ways, just
            behind.
          condition: {name: Provided For, bonus: {any: 1}}
          regard: {matron: -1}
    improvised: {text: "He gets two days a week, as a vague feeling.", regard: {matron: 1}}
    ignored:
      text: He is put on shopping trolleys, and is still bitter. You can tell.
      regard: {matron: -1}

  ragnarok:
    title: The Last Battle
    at: twilight
    everyone: true
    people: matron
    text: >-
      The Norse table and the Greek table have fallen out over the wireless, and it is the end of
      the world. The wolf is loose, in its basket. The hosts are advancing across the lounge, and
      should meet in about an hour. Matron is on her break.
    ways:
      - label: Ring the bell for tea
        by: [guile, paperwork]
        difficulty: 7
        shows: sly
        win:
          text: Both hosts wheel, slowly, like tankers. It is not mentioned again.
          regard: {matron: 2}
        lose: {text: "There is no tea. Now they have a common enemy.", harm: 3}
      - label: Let them have it. It is the first thing that they have looked forward to.
        by: [heart, muscle]
        difficulty: 8
        shows: [wild, kind]
        win:
          text: >-
            {who} moves the coffee table. They all fall, gloriously, on to cushions, and the world
            is born anew, much the same. They want to do it every week.
          condition: {name: Born Anew, bonus: {any: 1}, lasts: evening}
          regard: {matron: -1}
        lose: {text: "One of them still has the hammer, and it still comes back.", harm: 4}
      - label: Mend the other wireless
        by: handiwork
        difficulty: 8
        shows: careful
        win:
          text: They both put on the same programme, and glare. There is a whip-round.
          candy: 5
        lose:
          text: It gets only a religious broadcast, for somebody else.
          regard: {matron: -2}
    improvised:
      text: The end of the world is put off until after the snooker.
      regard: {matron: 1}
    ignored:
      text: >-
        The sun is swallowed, or would be. They make do with the standard lamp, and Matron asks who
        was there.
      regard: {matron: -1}

  real_princess:
    title: A Princess Has Come
    at: swamp
    people: derek
    text: >-
      A princess is working along the bank with a lip salve and a list. She is four frogs from
      Derek. He has got behind {who}'s leg. "I can't go back," he whispers. "The duties. Don't let
      her."
    notes: If she kisses him, nothing will happen, and everybody will see it not happen.
    ways:
      - label: Put her off princes
        by: [charm, guile]
        difficulty: 8
        shows: sly
        win:
          text: >-
            {who} describes one, accurately. She sits down on a log, and decides to keep the frogs
            as they are.
          regard: {derek: 2}
        lose:
          text: >-
            She looks at {who} thoughtfully, and gets out the salve. It does something, but not
            enough.
          condition: {name: Slightly Prince, bonus: {fright: -2}}
      - label: Ask him what he is really afraid of
        by: heart
        difficulty: 8
        shows: honest
        win:
          text: He takes off the crown. There is a joke inside it, on a little slip of paper.
          reveal: derek
          regard: {derek: 1}
        lose:
          text: '"Assassins," he says, and dives, and it is {who} who is splashed.'
          condition: {name: Squelching, bonus: {agility: -1}}
          regard: {derek: -1}
      - label: Point him out, for the reward
        shows: selfish
        then:
          text: >-
            She kisses him. Nothing happens. He says that it is a very strong curse. The other frogs
            look at the water.
          candy: 6
          regard: {derek: -3}
          set: derek_kissed
      - label: Make her slightly toad
        spell: slight_toad
        shows: wild
        win:
          text: >-
            She puts away the list, and asks if that fly is anybody's. Derek thinks that she is the
            most regal thing that he has ever seen.
          regard: {derek: 3}
    improvised: {text: She goes off with a newt who turns out to be a dentist., regard: {derek: 1}}
    ignored:
      text: >-
        He spends the evening under a stone, breathing through his skin and thinking about {who}.
      regard: {derek: -1}

  wisp:
    title: An Honest Wisp
    at: swamp
    shift: night
    text: >-
      A young will-o'-the-wisp is in tears. She keeps leading travellers safely home. She cannot
      help it, she just knows where things are. Her father is watching from the reeds, and this is
      her last chance.
    ways:
      - label: Let her lead you astray
        by: [guile, charm]
        difficulty: 7
        shows: kind
        win:
          text: >-
            "Oh no, where am I?" cries {who}, on the main path, and lies down in a puddle. Her
            father blazes with pride.
          give: lantern
          set: wisp_passed
        lose: {text: "{who} tries so hard to get lost that it works.", harm: 2, go: catacombs}
      - label: Tell her father that it is a gift
        by: [fright, heart]
        difficulty: 8
        shows: honest
        win:
          text: He flickers for a while. There was an uncle, he admits, who went into lighthouses.
          candy: 3
          set: wisp_guide
        lose:
          text: He says that {who} makes a fair point, and to step this way and discuss it.
          condition: {name: Squelching, bonus: {agility: -1}}
          harm: 3
      - label: Ask if she knows where any money is
        shows: selfish
        then:
          text: She does. It is twenty yards away, by the safest route. Her father goes out.
          candy: 5
      - label: Pat the father
        spell: there_there
        shows: kind
        win:
          text: >-
            It turns out that nobody ever led him anywhere either. He has a little gutter, and says
            that she must do what makes her happy.
          candy: 4
          set: wisp_guide
    improvised:
      text: Father and daughter drift off together, in roughly the right direction.
      candy: 2
    ignored:
      text: She sees {who} to the edge of the swamp, sobbing, by an excellent short cut.
      condition: {name: Guilty, bonus: {heart: -2}}

  curse_return:
    title: Within Thirty Days
    at: swamp
    shift: dusk
    people: granny_wormwood
    text: >-
      Granny has popped out, and left {who} with the shop. A man comes in with a curse that he
      bought for his neighbour. The neighbour has turned into a swan, and loves it. He has the
      receipt.
    ways:
      - label: Point to the small print
        by: [paperwork, guile]
        difficulty: 8
        shows: proper
        win:
          text: It says "results may be enjoyed". He leaves with a second one, for the swan.
          regard: {granny_wormwood: 2}
          candy: 2
        lose:
          text: The small print is ants, and they have moved. It now says FULL REFUND.
          candy: -3
      - label: Mix him something stronger
        by: [magic, handiwork]
        difficulty: 8
        shows: bold
        win:
          text: >-
            {who} goes behind the curtain, where the hundred dreadful vats must be. There is one
            saucepan.
          reveal: granny_wormwood
          candy: 3
        lose:
          text: "{who} sniffs it first."
          condition: {name: Partly Swan, bonus: {charm: -1, fright: 1}}
          regard: {granny_wormwood: -1}
      - label: Ask if he would like to be a swan too
        by: heart
        difficulty: 7
        shows: kind
        win:
          text: >-
            His lip goes. It is all that he has ever wanted. They are on the pond now, still not
            speaking.
          regard: {granny_wormwood: 1}
          candy: 4
          set: swans
        lose: {text: He would not. He can break an arm as he is., harm: 2}
    improvised: {text: He takes a credit note. It is cursed., regard: {granny_wormwood: 1}}
    ignored:
      text: He leaves the curse on the counter, and Granny comes in and puts her bag on it.
      regard: {granny_wormwood: -1}

  lurker_flat:
    title: References
    at: [swamp, mine]
    people: mr_smarm
    text: >-
      The Treacle Lurker has found a nice ditch, but Mr Smarm wants a character reference. It has
      known {who} for nearly a minute. It holds out a pen, which will never come off.
    ways:
      - label: Write a glowing one
        by: [guile, charm]
        difficulty: 8
        shows: sly
        win:
          text: >-
            "Sweet-natured, and sticks at things." It gets the ditch, and presses a gift on {who},
            out of its own side.
          candy: 5
          set: lurker_housed
        lose:
          text: "{who} has signed as guarantor. It eats the ditch."
          candy: -3
          regard: {mr_smarm: 1}
      - label: Put down the truth
        by: [heart, paperwork]
        difficulty: 8
        shows: honest
        win:
          text: >-
            "Forty feet long, contains a pony." Mr Smarm says that it is the best tenant he has seen
            all year.
          regard: {mr_smarm: 1}
          candy: 3
          set: lurker_housed
        lose:
          text: No pets. The Lurker will not be parted from the pony, and weeps on {who}.
          condition: {name: Treacled, bonus: {agility: -2}}
      - label: Try to get your hand back
        fight: Treacle Lurker
        shows: bold
        win:
          text: >-
            It comes away with a noise like a kiss, and a good deal of treacle, which is legal
            tender.
          candy: 6
        lose: {text: "{who} meets the pony.", condition: {name: Treacled, bonus: {agility: -2}}}
    improvised:
      text: It moves in that evening, and for most of the next.
      candy: 3
      set: lurker_housed
    ignored:
      text: "{who} goes about with a pen stuck to one hand, and is asked to sign things."
      condition: {name: Treacled, bonus: {agility: -1}}

  first_face:
    title: A Face for Life
    at: patch
    shift: dusk
    people: farmer_mangel
    text: >-
      A young pumpkin has come of age, and Farmer Mangel cannot bend his arms. He nods at the knife.
      "Whatever you give it, it's stuck with," he says. "No pressure. I sneezed, and that's the
      Mayor."
    ways:
      - label: Carve the grin that they all have
        by: handiwork
        difficulty: 7
        shows: proper
        win:
          text: It will go far, and nobody will ever know how it feels.
          regard: {farmer_mangel: 1}
          candy: 3
        lose:
          text: It comes out as a leer. It will have to go into lettings.
          regard: {farmer_mangel: -1}
          set: leer
      - label: Ask it what it would like
        by: [heart, magic]
        difficulty: 8
        shows: kind
        win:
          text: >-
            It takes a lot of knocking. It wants to look mildly interested. It is the best listener
            that the town has ever had.
          regard: {farmer_mangel: 2}
          set: mild_pumpkin
        lose: {text: It wants flames down the side. Its mother comes up the furrow., harm: 2}
      - label: Do a self-portrait
        by: [handiwork, wits]
        difficulty: 8
        shows: selfish
        win:
          text: There are two of that face now, and one can be somewhere else with witnesses.
          condition: {name: Alibi, bonus: {guile: 2}, lasts: evening}
        lose:
          text: It is a perfect likeness. It sees itself in the trough, and screams.
          condition: {name: Mortified, bonus: {any: -1}}
      - label: Tell it what you wish that you had been told
        needs: {kind: pumpkinhead}
        shows: honest
        then:
          text: >-
            "Ask for eyebrows." It is the only thing that {who} knows for certain, and it changes a
            life.
          regard: {farmer_mangel: 2}
    improvised: {text: "It blinks, and goes off to look for a job.", regard: {farmer_mangel: 1}}
    ignored:
      text: >-
        It goes out into the world with no face at all. It does very well at cards, but Mangel had
        hoped for more.
      regard: {farmer_mangel: -1}

  turnip_oracle:
    title: What the Turnip Meant
    at: patch
    people: the_turnip
    text: >-
      The Turnip has rolled over. Its followers have split into those who think that it has turned
      to the left, and those who were standing on the other side. Both have brought hoes. They ask
      {who}, who saw it.
    ways:
      - label: Explain that it means both
        by: [charm, guile]
        difficulty: 8
        shows: sly
        win:
          text: >-
            They are stunned by its subtlety. There is a collection, and {who} is the nearest thing
            to a plate.
          candy: 5
          regard: {the_turnip: 1}
        lose: {text: "The two sides come together at last, over what to do with {who}.", harm: 3}
      - label: Say that it is a turnip, and there is a slope
        by: [wits, fright]
        difficulty: 9
        shows: honest
        win:
          text: >-
            There is a hush. "It has sent us a doubter," says one, "to test us." But the Turnip,
            {who} feels, is grateful.
          regard: {the_turnip: 2}
          set: doubter
        lose:
          text: "{who} is declared a parsnipist."
          condition: {name: Shunned, bonus: {charm: -2}}
          harm: 2
      - label: Roll it back when nobody is looking
        by: agility
        difficulty: 7
        shows: careful
        win:
          text: >-
            A miracle! Everyone goes home. There was a seed label underneath, and {who} has read it.
          reveal: the_turnip
        lose:
          text: "{who} is caught with both hands on the Turnip."
          regard: {the_turnip: -1, farmer_mangel: -1}
    improvised:
      text: The hoes are lowered. The Turnip, as ever, takes no credit.
      regard: {the_turnip: 1}
    ignored:
      text: There is a short holy war. The field has never been so well weeded, but {who} was in it.
      harm: 2

  reaper_quota:
    title: By the Head
    at: patch
    shift: night
    text: >-
      The Night Reaper is paid by the head, and is one short. It has been a long shift. It looks at
      its basket, and at {who}, and asks in a tired voice if {who} is using that.
    ways:
      - label: Point out that cabbages have them
        by: [wits, paperwork]
        difficulty: 7
        shows: careful
        win:
          text: >-
            It reads its contract. Forty years, it says, of all that running. It gives {who} a cut,
            of the good kind.
          candy: 5
          set: cabbages
        lose: {text: "It asks {who} to bend down and show it one.", go: hell}
      - label: Lend it, until the count is done
        by: [heart, guile]
        difficulty: 8
        shows: kind
        win:
          text: It is an hour in a basket, with some very interesting people.
          rumour: true
          candy: 3
        lose:
          text: "{who} gets one back. It is close enough."
          condition: {name: Wrong Head, bonus: {wits: -1, charm: -1}}
      - label: Keep it, by force
        fight: Night Reaper
        shows: bold
        win:
          text: >-
            The Reaper sits down in the stubble. It says that it will put itself down as the last
            one.
          candy: 6
          regard: {farmer_mangel: 1}
        lose: {text: It settles for a trim., condition: {name: Close Shave, bonus: {fright: -1}}}
    improvised: {text: "The Reaper rounds up, and goes home to its tea.", candy: 3}
    ignored:
      text: >-
        It is a long way to the gate, and the Reaper does not have to run. It takes an ear, on
        account.
      harm: 4

  crow_rates:
    title: Protection
    at: patch
    people: farmer_mangel
    text: >-
      Three crows in waistcoats have Farmer Mangel surrounded. One is pulling straw out of him, a
      piece at a time, and saying what a dry summer it has been. "Just some friends," Mangel tells
      {who}. "I'm scaring them."
    ways:
      - label: Show them what scaring is
        by: fright
        difficulty: 8
        shows: bold
        win:
          text: >-
            They leave so fast that the waistcoats stay. There is money in the pockets. Mangel asks
            how it is done, and then why he asks.
          candy: 4
          regard: {farmer_mangel: 1}
          reveal: farmer_mangel
        lose:
          text: They have been frightened by experts, they say, and go for the eyes.
          harm: 3
      - label: Talk them down to a fair rate
        by: [guile, paperwork]
        difficulty: 8
        shows: sly
        win:
          text: Ten per cent of the corn, and they will scream "Oh no, a man" on market days.
          regard: {farmer_mangel: 2}
        lose: {text: "{who} is now paying too.", candy: -3}
      - label: Report an attempted murder
        shows: proper
        then:
          text: >-
            The Constable says that it takes at least five crows. But he chases them anyway, for the
            joy of it.
          regard: {constable_growl: 1, farmer_mangel: -1}
          candy: 1
      - label: Light him from below
        spell: mood_lighting
        shows: kind
        win:
          text: >-
            For one moment Mangel is the most terrible thing in the world. The crows leave a tip. He
            asks if anybody got a picture.
          regard: {farmer_mangel: 2}
          candy: 3
      - label: Ask after their mother
        needs: {kind: scarecrow}
        shows: kind
        then:
          text: >-
            They hatched in {who}'s hat. They put the straw back, and say that they did not know
            that he was a friend of the family.
          regard: {farmer_mangel: 2}
    improvised: {text: The crows remember an appointment., regard: {farmer_mangel: 1}}
    ignored:
      text: By the time they go he is a good deal thinner, and he saw who was passing.
      regard: {farmer_mangel: -1}

  mugging:
    title: Work Experience
    at: lane
    text: >-
      A very small goblin steps out with a knife, and a lady with a clipboard steps out behind him.
      "Your money or your wife," he says. "Life," murmurs the lady. It is his practical.
    ways:
      - label: Be a really good victim
        by: [charm, heart]
        difficulty: 7
        shows: kind
        win:
          text: >-
            {who} trembles, pleads, and prompts only twice. He passes! Victims get a fee, and a cup
            of tea.
          candy: 3
          regard: {queen_knuckles: 1}
          set: mugger_passed
        lose:
          text: "{who} is so convincing that he gets a distinction, and keeps it."
          candy: -3
          set: mugger_passed
      - label: Show him how it is done
        by: [fright, guile]
        difficulty: 8
        shows: wild
        win:
          text: >-
            {who} mugs the examiner. She says, from the ground, that that is just what they are
            looking for.
          candy: 6
          regard: {queen_knuckles: 1}
        lose:
          text: She has been doing this for thirty years, and deducts marks, with a cosh.
          harm: 3
      - label: Stand and fight
        fight: Goblin Rowdy
        shows: bold
        win:
          text: >-
            He will have to resit. His lunch money rolls into the gutter, and {who} is not proud.
          candy: 3
          regard: {queen_knuckles: -1}
        lose:
          text: He has never stabbed a real one before. He asks {who} to sign the knife.
          candy: -2
      - label: Recognise your nephew
        needs: {kind: goblin}
        shows: proper
        then:
          text: >-
            {who} does up his mask, and asks if his mother knows that he has the good knife. He is
            allowed to start again.
          regard: {queen_knuckles: 1}
          candy: 2
    improvised:
      text: The examiner ticks "used initiative", though it is not clear whose.
      regard: {queen_knuckles: 1}
    ignored: {text: 'He runs after {who}, calling "or your life", and gets an ankle.', harm: 2}

  royal_bedtime:
    title: After Ten
    at: lane
    shift: night
    people: queen_knuckles
    text: >-
      {who} has opened the wrong door. Beyond it is someone in curlers, with a hot-water bottle
      shaped like a lamb. The crown is in a glass by the bed. "We," says the someone, slowly, "are
      our sister."
    ways:
      - label: Ask to be remembered to Her Majesty
        by: [guile, charm]
        difficulty: 7
        shows: careful
        win:
          text: >-
            The sister says that Her Majesty will hear of {who}'s tact, when she gets in from the
            atrocities.
          regard: {queen_knuckles: 2}
        lose:
          text: "{who} curtseys. One does not curtsey to a sister. The lamb is full, and very hot."
          harm: 3
          regard: {queen_knuckles: -1}
      - label: Offer to read her a story
        by: heart
        difficulty: 8
        shows: kind
        win:
          text: >-
            She likes the one where the wolf wins. Near the end she says, with her eyes shut, that
            it has been like this for years.
          regard: {queen_knuckles: 2}
          reveal: queen_knuckles
        lose: {text: "{who} does the voices. One of them is hers.", regard: {queen_knuckles: -2}}
      - label: Borrow the crown, and reign for an hour
        by: [agility, fright]
        difficulty: 9
        shows: wild
        win:
          text: >-
            {who} abolishes Tuesdays, pardons a drain, and collects a little tax. Nobody looks
            higher than the hat.
          candy: 8
          set: reigned
        lose: {text: She sleeps with one fist open., go: hell}
    improvised: {text: The door closes. Neither of you was there., regard: {queen_knuckles: 1}}
    ignored: {text: "{who} backs out, on to a squeaky toy.", regard: {queen_knuckles: -1}}

  fell_off:
    title: Lost Property
    at: lane
    shift: dusk
    people: mr_tall
    text: >-
      Whatever is dropped on top of the world ends up down here, and Mr Tall has a tray of it. In
      among the gloves is something that {who} lost a long time ago. It is {who}'s innocence. It has
      been reduced twice.
    ways:
      - label: Buy it back
        price: 2
        shows: honest
        then:
          text: It is a bit tight. Everything looks enormous and probably fine.
          condition: {name: Innocent, bonus: {heart: 3, guile: -2}, lasts: evening}
          regard: {mr_tall: 1}
          mark: innocent
      - label: Haggle for it
        by: guile
        difficulty: 8
        shows: sly
        win:
          text: >-
            {who} lies, wheedles and walks away twice, and gets it for nothing. It does not fit any
            more. It fetches four candy at the next stall.
          candy: 4
        lose:
          text: "{who} comes away with somebody else's, and a glove."
          condition: {name: Innocent, bonus: {heart: 1, guile: -2}}
          candy: -2
      - label: Ask what else of yours he has
        by: [wits, paperwork]
        difficulty: 8
        shows: careful
        win:
          text: >-
            A temper, the thread, and the will to live. He does the three for the price of a chat.
          regard: {mr_tall: 1}
          cure: true
          heal: 4
        lose:
          text: He has all {who}'s marbles, and they are not for sale. He plays with them.
          condition: {name: Marbleless, bonus: {wits: -2}}
    improvised:
      text: He lets it go for nothing. It was putting off the customers.
      regard: {mr_tall: 1}
    ignored:
      text: It is bought by Lord Fondant, who needs it for a court case.
      condition: {name: Jaded, bonus: {heart: -2}}

  honest_stall:
    title: A Disgrace to the Lane
    at: lane
    people: mr_tall
    text: >-
      Somebody has opened a stall that sells ordinary goods at the marked price. Trade has stopped
      dead. Nobody can see what the trick is, and grown fences are crying. The Lane asks {who} to
      find out.
    ways:
      - label: Buy something, and watch her hands
        by: wits
        difficulty: 8
        shows: careful
        win:
          text: >-
            There is no trick. {who} breaks it to them. They decide that it must be a very long one,
            and are comforted.
          regard: {mr_tall: 1}
          give: rope
        lose:
          text: "{who} is given the right change, and has to be helped to a chair."
          condition: {name: Shaken, bonus: {fright: -2}}
      - label: Corrupt her
        by: [charm, guile]
        difficulty: 8
        shows: sly
        win:
          text: >-
            {who} shows her how to put "artisan" on things. By nine she is the worst of them all.
          regard: {queen_knuckles: 1}
          candy: 4
          set: artisan
        lose:
          text: She is so nice about it that {who} gives back a spoon from 1938.
          condition: {name: Reformed, bonus: {guile: -2}}
          candy: -2
      - label: Stand by her
        by: [fright, muscle]
        difficulty: 8
        shows: honest
        win:
          text: >-
            Nobody lays a finger on the stall. It goes bust by itself, in the usual way, and she
            gives {who} the stock.
          give: [frying_pan, sandwich]
          regard: {constable_growl: 1}
        lose: {text: The Lane expresses its concerns., harm: 3}
      - label: Cast the benefit of the doubt
        spell: benefit
        shows: kind
        win:
          text: >-
            The Lane decides that she is probably a murderer in her own time, and sends round a
            cake.
          regard: {mr_tall: 2, queen_knuckles: 1}
    improvised:
      text: She moves to the square, where people are used to that sort of thing.
      regard: {mr_tall: 1}
    ignored: {text: "She starts giving receipts. The Lane blames {who}.", regard: {mr_tall: -1}}

  out_of_screen:
    title: In Three Dimensions
    at: drive_in
    shift: night
    people: wanda
    text: >-
      The hero has climbed down out of the picture. He is thirty feet high, black and white, and
      perfectly flat. He has a jaw and a flamethrower, and he has just noticed the audience.
    ways:
      - label: Get round to his side
        by: [agility, wits]
        difficulty: 7
        shows: careful
        win:
          text: >-
            From here he is not there at all. {who} rolls him up, and Wanda uses him for a blind.
          regard: {wanda: 2}
          set: hero_blind
        lose: {text: "He turns to face {who}. It is the worst paper cut in history.", harm: 4}
      - label: Ask what the monster ever did to him
        by: [heart, charm]
        difficulty: 8
        shows: honest
        win:
          text: >-
            He thinks back. It came out of a lagoon. It was its own lagoon. He climbs back in, and
            the last reel is mostly apology.
          candy: 4
          set: new_ending
        lose:
          text: >-
            He says that there are things that man was not meant to know, and sets fire to {who}.
          harm: 4
      - label: Climb into the picture while it is vacant
        by: [fright, charm]
        difficulty: 8
        shows: wild
        win:
          text: "{who} gets the girl, the town and the last line. There are royalties."
          candy: 6
          set: film_star
        lose: {text: "{who} arrives just in time for the air force.", go: hell}
    improvised:
      text: THE END comes up, and he has to go. There is a question mark.
      regard: {wanda: 1}
    ignored: {text: "He is stopped by the interval. {who} is singed, and misses the ices.", harm: 2}

  norms_boss:
    title: The Boss Is Coming to Dinner
    at: drive_in
    people: norm
    text: >-
      Norm's commander is landing in ten minutes, to inspect his typical Earth family. Norm has been
      claiming for one since 1953. He has an apron, a pipe and a dog collar, and asks which {who}
      would like to be.
    ways:
      - label: Be the wife
        by: [charm, guile]
        difficulty: 8
        shows: sly
        win:
          text: >-
            {who} says "Oh, you" and produces a casserole. The commander says that he almost regrets
            what is coming.
          regard: {norm: 2}
          candy: 2
          set: norms_wife
        lose:
          text: '{who} is asked how you met, and says "at the abduction".'
          condition: {name: Probed, bonus: {agility: -1}}
          regard: {norm: -1}
      - label: Be the dog
        by: [agility, fright]
        difficulty: 7
        shows: wild
        win:
          text: "{who} bites the commander. It is so typical that Norm is promoted."
          regard: {norm: 2}
          candy: 2
        lose: {text: "{who} is taken away for a short orbit.", harm: 3}
      - label: Notice that the commander is a mop
        by: [wits, heart]
        difficulty: 8
        shows: honest
        win:
          text: >-
            Norm stops doing the voice. He sits down on the saucer, which is a saucer. He had only
            wanted someone to dinner.
          reveal: norm
          regard: {norm: 1}
        lose:
          text: '"How dare you," says the mop, while Norm drinks a glass of water.'
          regard: {norm: -1}
    improvised:
      text: The commander is satisfied, and is put back in his cupboard.
      regard: {norm: 1}
    ignored:
      text: Norm is overheard explaining that his family has been eaten, by {who}.
      regard: {norm: -1}

  blob_order:
    title: Table for One
    at: drive_in
    shift: dusk
    people: wanda
    text: >-
      A blob has eaten the special, the plate, the booth and the family in the next booth, and now
      it is disputing the bill. It says that it did not order the grandmother. Wanda's fingers are
      too big for the till.
    ways:
      - label: Go through it item by item
        by: [paperwork, wits]
        difficulty: 8
        shows: proper
        win:
          text: >-
            It is all visible, which helps. The blob pays for everything but the grandmother, who is
            returned.
          regard: {wanda: 2}
          candy: 2
        lose:
          text: "{who} leans in to check on a pickle, and is added to the bill."
          condition: {name: Partly Digested, bonus: {charm: -1}}
          harm: 3
      - label: Go in after its wallet
        by: [muscle, agility]
        difficulty: 8
        shows: bold
        win:
          text: "{who} comes out with the wallet and a nice family called Dankworth."
          candy: 5
          regard: {wanda: 1}
        lose:
          text: >-
            It is quite pleasant inside. They have got a game of whist going. {who} is let out at
            the swamp.
          go: swamp
          harm: 1
      - label: Ask if it is really hunger
        by: heart
        difficulty: 8
        shows: kind
        win:
          text: It wobbles. There was another blob. They used to be so close, and then they split.
          regard: {wanda: 1}
          give: milkshake
          candy: 2
        lose: {text: It is really hunger., harm: 3}
      - label: Add the service
        spell: service_charge
        shows: selfish
        win:
          text: Twelve and a half per cent of the blob comes away, and goes to work in the kitchen.
          candy: 6
          regard: {wanda: 2}
    improvised:
      text: It pays, and leaves a tip, and the waiter that the tip was on.
      regard: {wanda: 1}
    ignored:
      text: >-
        It leaves without paying, under the door. It comes out of Wanda's wages, and she saw who was
        sitting there.
      regard: {wanda: -1}

  eloping:
    title: Row Z
    at: [drive_in, cemetery]
    shift: night
    text: >-
      A young vampire and a young werewolf are hiding under {who}'s seat. Both families are going
      along the rows with torches. "They'll never understand," she whispers. "We've got some poison,
      for a plan."
    ways:
      - label: Go over the plan with them
        by: [wits, heart]
        difficulty: 8
        shows: careful
        win:
          text: >-
            It depends on a letter arriving. {who} makes them see sense, and they get the bus
            instead. The poison is going spare.
          give: single_ticket
          candy: 2
          set: eloped
        lose: {text: "{who} demonstrates why it would not work.", go: hell}
      - label: Send the families the wrong way
        by: [guile, fright]
        difficulty: 8
        shows: wild
        win:
          text: Both clans go over the edge of the world together, and have to share a taxi back.
          candy: 4
          set: eloped
        lose: {text: '"Not under this seat," says {who}.', harm: 3}
      - label: Get the families to approve
        by: [charm, paperwork]
        difficulty: 9
        shows: proper
        win:
          text: >-
            The mothers start on the seating plan. The lovers look at each other, and feel it all
            drain away. Both fathers pay {who}.
          candy: 7
        lose: {text: "The families agree on one thing, and take turns.", harm: 4}
    improvised:
      text: They get away in the interval, disguised as one large bat-eared dog.
      candy: 2
      set: eloped
    ignored:
      text: They take the poison, and are back by Thursday, grounded. {who} is named in the note.
      condition: {name: Blamed, bonus: {charm: -2}}

  careers:
    title: Careers Evening
    at: school
    shift: dusk
    people: miss_quire
    text: >-
      The speaker has not come, and Miss Quire has {who} by the sleeve with four hands. Thirty small
      horrors sit cross-legged, those that have them. One puts up a tentacle. "What are you for?"
    ways:
      - label: Tell them the truth
        by: [heart, wits]
        difficulty: 8
        shows: honest
        win:
          text: >-
            {who} says that nobody knows, and you mostly just go to the shops. There is a great sigh
            of relief, some of it from Miss Quire.
          regard: {miss_quire: 2}
          set: role_model
        lose:
          text: >-
            {who} starts to answer, and is still standing there when the caretaker comes to do the
            chairs.
          condition: {name: Existential, bonus: {any: -1}}
      - label: Make it sound glamorous
        by: [guile, charm]
        difficulty: 7
        shows: sly
        win:
          text: >-
            By the end {who} is an astronaut pirate. They all want autographs, and pay in dinner
            money.
          candy: 4
        lose:
          text: One of them is {who}'s neighbour, and has seen the dressing gown.
          condition: {name: Found Out, bonus: {guile: -2}}
      - label: Teach them something that they will use
        by: [fright, agility]
        difficulty: 8
        shows: wild
        win:
          text: >-
            It is the noise with the armpit, but in a dark corridor. The school will not be the
            same.
          regard: {little_timmy: 2, miss_quire: -1}
        lose: {text: "They already know it, and a better one.", harm: 2}
    improvised:
      text: They make {who} a card. It is still wet, and it is not paint.
      regard: {miss_quire: 1}
    ignored:
      text: Miss Quire uses {who}'s departing back as the lesson.
      regard: {miss_quire: -1}

  overdue:
    title: The Book That Reads You
    at: school
    people: miss_quire
    text: >-
      A book has fallen open at {who}, and started reading. It is a fast reader. It has got to the
      part about the ladle, and is calling the other books over.
    ways:
      - label: Shut it
        by: [muscle, agility]
        difficulty: 7
        shows: bold
        win:
          text: >-
            {who} sits on it until it promises. Pressed between the pages is somebody's bookmark,
            and it is money.
          candy: 4
        lose:
          text: It loses its place, and folds down a corner of {who}.
          condition: {name: Dog-Eared, bonus: {charm: -1}}
          harm: 2
      - label: Ask how it ends
        by: [wits, magic]
        difficulty: 8
        shows: careful
        win:
          text: It will not spoil it. But it says to keep going, as it picks up a lot.
          condition: {name: Promising, bonus: {any: 1}, lasts: evening}
        lose:
          text: It says that it skipped ahead, and then it pats {who}'s hand.
          condition: {name: Foretold, bonus: {any: -1}}
      - label: Read it right back
        by: [fright, paperwork]
        difficulty: 8
        shows: wild
        win:
          text: >-
            Chapter nine is filthy. You agree to say no more about each other, and it throws in a
            spell.
          learn: burning_ears
          condition: {name: Well Read, bonus: {wits: 1}, lasts: evening}
        lose:
          text: It is a history of drainage. {who} blinks first, and for two hours.
          condition: {name: Drowsy, bonus: {wits: -2}}
    improvised:
      text: It gives {who} four stars, and says that the middle could lose a few years.
      regard: {miss_quire: 1}
    ignored:
      text: It recommends {who} to its book group.
      condition: {name: Exposed, bonus: {guile: -2}}

  science_fair:
    title: It's Alive, B Minus
    at: school
    shift: night
    people: miss_quire
    text: >-
      Somebody's science project has got off the table. It is eight feet tall and made of egg boxes,
      and it is going from room to room, asking why it was created. The answer is that it was due on
      Monday.
    ways:
      - label: Give it a better reason
        by: [heart, guile]
        difficulty: 8
        shows: kind
        win:
          text: >-
            {who} says that somebody has to look after all the eggs. It goes very still. It had
            wondered what the dents were for.
          regard: {miss_quire: 1}
          set: egg_man
          candy: 2
        lose:
          text: >-
            {who} says "love". It finds the label, which says "Kevin, 4B, mostly Kevin's dad".
          harm: 3
      - label: Add the vinegar
        by: [wits, handiwork]
        difficulty: 8
        shows: bold
        win:
          text: It was a volcano all along. It erupts, fulfilled, and takes second prize.
          regard: {miss_quire: 1, little_timmy: 1}
          candy: 3
        lose:
          text: "{who} is standing over the crater."
          condition: {name: Fizzing, bonus: {guile: -2}}
          harm: 2
      - label: Tell it that nobody else got a reason either
        by: [fright, wits]
        difficulty: 7
        shows: honest
        win:
          text: '"Oh," it says. "Then what do you all do?" {who} takes it to the pub.'
          go: pub
          regard: {mrs_noggin: 1}
          heal: 3
        lose: {text: "It takes this out on the gymnasium, using {who}.", harm: 3}
    improvised:
      text: It lies down on its table again, and is commended.
      regard: {miss_quire: 1}
    ignored:
      text: >-
        It swears to pursue its maker to the ends of the earth. That is about four hundred yards,
        and {who} is in the way.
      harm: 2

  class_pet:
    title: The Class Pet
    at: [school, crescent]
    people: little_timmy
    text: >-
      It was Timmy's turn to take the hamster home, and he has put it somewhere. It is not a where,
      exactly. You can hear the wheel, from all directions. His lip is going, and so is the horizon.
    ways:
      - label: Reach in after it
        by: [magic, agility]
        difficulty: 8
        shows: bold
        win:
          text: >-
            {who}'s arm goes through nine dimensions and a cold bit. The hamster has seen
            everything, and has some of it in its cheeks.
          regard: {little_timmy: 2}
          set: hamster
        lose:
          text: >-
            Something in there has been wanting a pet too. It gives {who} back on Monday, which by
            luck is now.
          condition: {name: Gibbering, bonus: {wits: -2, fright: 1}}
          harm: 2
      - label: Get one that looks the same
        price: 2
        shows: sly
        then:
          text: >-
            He knows. He knows all things. But he thinks that {who} does not know, and he does not
            want to spoil it.
          regard: {little_timmy: 2}
      - label: Have the talk about hamsters
        by: heart
        difficulty: 8
        shows: honest
        win:
          text: >-
            {who} explains that all things end. "I know," he says. "It's me that does it." But he
            feels better.
          regard: {little_timmy: 1, miss_quire: 1}
        lose:
          text: He cries. It rains upwards, and some of it is fish.
          harm: 2
          regard: {little_timmy: -1}
      - label: Send it home
        spell: home
        shows: careful
        win:
          text: >-
            The hamster is in its cage, and has been all along, and always will be. Timmy says that
            he could have done that.
          regard: {little_timmy: 2, miss_quire: 1}
    improvised:
      text: The hamster comes out of {who}'s sleeve, a little before it went in.
      regard: {little_timmy: 1}
    ignored:
      text: The wheel goes on squeaking, just behind {who}'s eyes.
      condition: {name: Squeaking, bonus: {wits: -2}}
