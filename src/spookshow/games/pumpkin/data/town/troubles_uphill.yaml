# What comes up on the hill, and at the Works. House.
troubles:
  thirteen_at_table:
    title: Twelve at Table
    at: manor
    shift: night
    people: [baroness_nightshade, creak]
    text: >-
      A guest has dropped out, leaving the Baroness with twelve at table, which is unlucky. Creak
      takes {who} by the collar and sets {who} down between two dukes. There are nineteen forks. One
      is looking at {who}.
    ways:
      - label: Work from the outside in
        by: [paperwork, charm]
        difficulty: 8
        shows: proper
        win:
          text: >-
            {who} gets all the way to the little one for the eyes. A duke asks if they were at
            school together.
          regard: {baroness_nightshade: 2}
          heal: 3
        lose:
          text: "{who} drinks the finger bowl, and leaves the fingers."
          regard: {baroness_nightshade: -1}
      - label: Tell them what the rent is
        by: [fright, heart]
        difficulty: 8
        shows: honest
        win:
          text: >-
            There is an appalled silence. They had no idea that one could get so much. But Creak,
            pouring, gives {who} the good bottle.
          regard: {creak: 2, baroness_nightshade: -1}
        lose:
          text: They think that it is a comic turn, and ask for the one about the damp again.
          condition: {name: Patronised, bonus: {fright: -2}}
      - label: Leave with the forks
        by: [handiwork, guile]
        difficulty: 8
        shows: selfish
        win: {text: "{who} walks out very upright, chiming.", candy: 7}
        lose: {text: The nineteenth fork screams., regard: {creak: -2}}
      - label: Have been at school with a duke
        spell: old_friend
        shows: sly
        win:
          text: >-
            "Stinker!" It goes round the table. By the cheese, {who} has a seat on three boards.
          candy: 6
          regard: {baroness_nightshade: 2}
    improvised:
      text: The dinner is a success. Only two guests are eaten.
      regard: {baroness_nightshade: 1}
    ignored: {text: "{who} is moved to a different part of the table, with an apple.", harm: 3}

  coffin_stuck:
    title: Madam Is Not Up
    at: manor
    shift: dusk
    people: [creak, baroness_nightshade]
    text: >-
      The Baroness's lid has swollen in the damp, and she cannot get out. She is being very calm in
      there. Creak says that she has reported it to the owner, and that somebody will be out within
      six to eight weeks.
    notes: Creak is the owner, and is enjoying this more than he has enjoyed anything.
    ways:
      - label: Get it open
        by: [muscle, handiwork]
        difficulty: 8
        shows: kind
        win:
          text: >-
            She rises, like the dawn of something. She says that damp is a scandal and somebody
            ought to do something. It does not go any further in.
          regard: {baroness_nightshade: 2}
          candy: 3
        lose: {text: "{who} gets it open just far enough for some fingers, and then not.", harm: 3}
      - label: Negotiate through the lid
        by: [guile, paperwork]
        difficulty: 8
        shows: selfish
        win:
          text: A month's rent back, slid out through the hinge, a piece at a time.
          candy: 8
          regard: {baroness_nightshade: -1}
        lose:
          text: She can wait. She once waited out the Hapsburgs.
          regard: {baroness_nightshade: -2}
      - label: Ask Creak who the owner is
        by: [wits, charm]
        difficulty: 9
        shows: careful
        win:
          text: >-
            Creak says that he could not possibly say. He adjusts a picture. It is of Creak, holding
            four aces.
          reveal: baroness_nightshade
          regard: {creak: 1}
        lose: {text: "Creak says that the door is this way, and demonstrates.", regard: {creak: -1}}
      - label: Take the weight off the lid
        spell: light_feet
        shows: careful
        win:
          text: >-
            It rises with a long, slow creak, just as it does in the pictures. She asks if it can
            always do that.
          regard: {baroness_nightshade: 2}
          candy: 4
    improvised:
      text: The lid comes off. She has been in there with her own thoughts, and tips heavily.
      candy: 4
    ignored:
      text: She gets out at last as a mist, through the keyhole, and it does nothing for her temper.
      regard: {baroness_nightshade: -1}

  charity_ball:
    title: In Aid of the Poor
    at: manor
    people: lord_fondant
    text: >-
      Lord Fondant is giving a ball for the poor, and wants one to show people. {who} is perfect.
      There will be a short speech, and {who} is to be handed a very large cheque and then give it
      back.
    ways:
      - label: Be wonderfully grateful
        by: [charm, guile]
        difficulty: 7
        shows: sly
        win:
          text: >-
            {who} coughs a little, and blesses them, every one. A duchess throws a bun, with a ring
            in it.
          candy: 5
          regard: {lord_fondant: 1}
        lose: {text: They had hoped for someone thinner., regard: {lord_fondant: -1}}
      - label: Run off with the cheque
        by: [agility, muscle]
        difficulty: 9
        shows: wild
        win:
          text: >-
            It is six feet long and catches the wind. {who} glides to the bank, which can only cash
            one corner.
          candy: 9
          regard: {lord_fondant: -2}
          set: big_cheque
        lose:
          text: It does not go through the door. {who} does.
          harm: 2
          regard: {lord_fondant: -1}
      - label: Suggest that he could just pay people
        shows: honest
        then:
          text: >-
            He laughs until he has to be patted. It is repeated all round the room. A waiter with
            one arm repeats it down the mine.
          regard: {lord_fondant: -1, brenda: 2}
    improvised: {text: The ball raises nearly enough to pay for the ball., candy: 3}
    ignored:
      text: They use an actor. He is better at it, and {who} is asked to contribute.
      candy: -2

  ancestors:
    title: The Family Portraits
    at: manor
    people: creak
    text: >-
      The ancestors have got out of their frames and swapped round, for a joke, and now none can
      remember who was who. The Baroness will be down in ten minutes. Creak has a Crusader and a
      shepherdess by the scruff.
    ways:
      - label: Sort them by chin
        by: wits
        difficulty: 8
        shows: careful
        win:
          text: >-
            It recedes at a steady quarter-inch a century. Creak inclines his helmet a full degree.
          regard: {creak: 2}
        lose:
          text: The Bishop ends up on the horse, and the horse in the bath.
          regard: {creak: -1}
      - label: Frighten them into the nearest frame
        by: fright
        difficulty: 7
        shows: bold
        win:
          text: They all go into one. It is hailed as an important modern work.
          regard: {creak: 1}
          candy: 3
        lose:
          text: They have been stared at by tourists for years, and they stare back.
          condition: {name: Outstared, bonus: {fright: -2}}
      - label: Get into the empty frame yourself
        by: [guile, charm]
        difficulty: 8
        shows: sly
        win:
          text: >-
            The Baroness stops, and says that she has always had Great-Aunt's eyes. {who} is now in
            the will.
          regard: {baroness_nightshade: 1}
          candy: 3
          set: ancestor
        lose:
          text: "{who} is sent away to be cleaned."
          condition: {name: Varnished, bonus: {agility: -1}}
          harm: 2
      - label: Pull rank
        needs: {kind: mummy}
        shows: proper
        then:
          text: >-
            {who} was an ancestor when these people were a rumour. They go back in order of
            seniority, without a word.
          regard: {creak: 2}
    improvised: {text: "They are all back on the wall, a little flushed.", regard: {creak: 1}}
    ignored:
      text: The Baroness notices nothing. Creak notices who did not help.
      regard: {creak: -1}

  cat_on_lap:
    title: Chosen
    at: lair
    people: mulligatawny_cat
    text: >-
      Mulligatawny Cat has gone to sleep on {who}. It is a great honour. He weighs as much as a
      pony, and the last person who moved him is that hatstand.
    ways:
      - label: Stay perfectly still
        by: [paperwork, heart]
        difficulty: 8
        shows: careful
        win:
          text: >-
            Ages pass. {who} loses all feeling, and then all desire. He wakes, treads on {who}'s
            face, and says that it will do.
          regard: {mulligatawny_cat: 2}
        lose:
          text: "{who} thinks about needing the lavatory."
          condition: {name: Partly Hatstand, bonus: {agility: -2}}
          regard: {mulligatawny_cat: -1}
      - label: Slide a cushion in, and yourself out
        by: [handiwork, agility]
        difficulty: 8
        shows: sly
        win:
          text: It is done an inch at a time. On the way out {who} finds what he has been lying on.
          candy: 5
        lose:
          text: "{who} gets out, and the cushion is now an enemy too."
          regard: {mulligatawny_cat: -1}
          harm: 2
      - label: Rub the tummy
        by: [magic, heart]
        difficulty: 10
        shows: bold
        win:
          text: >-
            It was not a trap. For the first time in history, it was not a trap. He talks in his
            sleep.
          regard: {mulligatawny_cat: 2}
          reveal: mulligatawny_cat
          set: tummy
        lose: {text: It was a trap., harm: 6}
    improvised:
      text: He rolls off by himself, and makes it clear that it was his idea.
      regard: {mulligatawny_cat: 1}
    ignored:
      text: "{who} gets up. There is a terrible, small, disappointed noise."
      regard: {mulligatawny_cat: -1}

  empty_bowl:
    title: Famine
    at: lair
    shift: dusk
    people: [mulligatawny_cat, crouton]
    text: >-
      The Cat is going to destroy the town at nine. He has been starved. Crouton shows {who} the
      bowl, which is full, except for a small place in the middle where you can see the bottom.
    ways:
      - label: Give the bowl a shake
        by: [wits, guile]
        difficulty: 7
        shows: sly
        win:
          text: It is a completely different meal. He eats one piece, and calls off the comet.
          regard: {mulligatawny_cat: 1, crouton: 1}
          candy: 2
        lose: {text: He saw., regard: {mulligatawny_cat: -1}, harm: 2}
      - label: Tell him that there is plenty there
        by: [fright, heart]
        difficulty: 9
        shows: honest
        win:
          text: >-
            The last to speak to him like that was his mother. He washes a leg, to give himself
            time, and then eats round the edge.
          regard: {mulligatawny_cat: 1, crouton: 2}
        lose:
          text: He asks {who} to come and point to it. {who} is found in the bowl, in jelly.
          condition: {name: In Jelly, bonus: {agility: -1}}
          harm: 3
      - label: Run out for the expensive kind
        price: 3
        shows: careful
        then:
          text: He sniffs it, and goes back to the old one. But he likes to see money spent.
          regard: {mulligatawny_cat: 2}
    improvised: {text: "The town is spared, until he next looks at the bowl.", regard: {crouton: 1}}
    ignored:
      text: >-
        He sets out to destroy the town, and is distracted by a bit of string. He destroys {who}'s
        evening instead.
      condition: {name: Ill-Wished, bonus: {any: -1}}

  lonely_hex:
    title: The Hex Wants a Word
    at: lair
    shift: night
    text: >-
      "PSST," screams the alarm hex. It has been here sixty years, and all that it has ever said to
      anyone is INTRUDER. It has written a poem. It wonders if {who} would listen, and be honest.
    ways:
      - label: Listen to all of it
        by: [muscle, heart]
        difficulty: 8
        shows: kind
        win:
          text: >-
            It is about a leaf. It is very delicate, and can be heard on all six sides of the world.
            It shows {who} how it is put together.
          learn: alarm
          set: hex_poet
        lose:
          text: "{who} wakes up in the next field."
          condition: {name: Ringing Ears, bonus: {wits: -2}}
          harm: 2
      - label: Teach it to whisper
        by: magic
        difficulty: 7
        requires: magic
        shows: careful
        win:
          text: '"intruder," it breathes. It is so much worse. The Cat is delighted.'
          regard: {mulligatawny_cat: 1, crouton: 1}
          candy: 3
        lose:
          text: Now it has an echo.
          condition: {name: Ringing Ears, bonus: {wits: -2}}
          regard: {crouton: -1}
      - label: Be honest
        by: [charm, wits]
        difficulty: 8
        shows: honest
        win:
          text: "{who} says that the middle sags. It thinks, and screams that that is fair."
          condition: {name: Critic, bonus: {wits: 2}, lasts: evening}
          regard: {crouton: 1}
        lose:
          text: '"PHILISTINE," it screams. "PHILISTINE AT THE BACK DOOR."'
          regard: {mulligatawny_cat: -1}
    improvised:
      text: It says that {who} has given it a lot to think about. Slates fall.
      regard: {crouton: 1}
    ignored:
      text: It screams "FINE" for some time.
      condition: {name: Ringing Ears, bonus: {wits: -1}}

  stand_in_wizard:
    title: The Show Must Go On
    at: lair
    people: [crouton, mulligatawny_cat]
    text: >-
      A delegation has come to see the Cat work a wonder, and Crouton has lost his voice. He writes
      a note to say that the two things are not connected, but could {who} please get behind that
      cushion, quickly.
    ways:
      - label: Do the wonder from behind the cushion
        by: magic
        difficulty: 8
        shows: bold
        win:
          text: >-
            The Cat yawns, and it rains kippers. Behind the cushion there is a tiny stool, worn
            smooth, and some levers.
          regard: {crouton: 2}
          reveal: crouton
        lose:
          text: The Cat waves a paw, and the cushion turns into a goose.
          regard: {mulligatawny_cat: -1}
          harm: 2
      - label: Announce that he has already done it
        by: [guile, charm]
        difficulty: 8
        shows: sly
        win:
          text: '"Do you see any tigers?" asks {who}. They look about, and fall on their knees.'
          regard: {crouton: 1, mulligatawny_cat: 1}
          candy: 3
        lose: {text: They ask for the tigers back., regard: {mulligatawny_cat: -1}}
      - label: See to the mouse's throat
        by: [heart, wits]
        difficulty: 7
        shows: kind
        win:
          text: >-
            One drop of honey, which is a bath. He squeaks something, and by coincidence the Cat
            makes the moon blink.
          regard: {crouton: 2}
        lose:
          text: >-
            {who} ties a scarf round it, and that is the whole mouse gone. He takes some finding.
          regard: {crouton: -1}
    improvised:
      text: The delegation leaves, amazed. The Cat has slept through it.
      regard: {crouton: 1}
    ignored:
      text: The Cat is sick on the rug. The delegation takes it away to be interpreted.
      regard: {crouton: -1}

  canary:
    title: The Canary
    at: mine
    needs: {no_flag: on_strike}
    people: [mine_foreman, brenda]
    text: >-
      The mine canary has been dead for nine years, like everyone else, and so there has been an
      alarm on the whole time. Now it has started singing. Nobody knows what that means. The Foreman
      wants {who} to go down and see.
    ways:
      - label: Go down and see
        by: [muscle, wits]
        difficulty: 8
        shows: bold
        win:
          text: It is a pocket of fresh air. {who} gets everyone out before they feel any better.
          regard: {mine_foreman: 1, brenda: 1}
          candy: 4
        lose:
          text: >-
            {who} takes a deep breath of it, and comes up with roses in both cheeks. People are very
            kind.
          condition: {name: Wholesome, bonus: {fright: -3}}
      - label: Ask the canary
        by: [heart, magic]
        difficulty: 7
        shows: kind
        win:
          text: It is just happy. It does not know why. It is given a written warning.
          condition: {name: Cheered, bonus: {any: 1}}
          regard: {brenda: 1}
        lose:
          text: It sings, in the other sense, and names {who} in connection with some missing sugar.
          regard: {mine_foreman: -1}
          candy: -2
      - label: Say "after you"
        by: [guile, fright]
        difficulty: 9
        shows: wild
        win:
          text: >-
            The Foreman gets as far as where the lamplight stops. He stands there. A bandage is
            trembling.
          reveal: mine_foreman
          regard: {brenda: 1}
        lose:
          text: He says that he leads from behind, and does, with his boot.
          harm: 2
          regard: {mine_foreman: -1}
      - label: Say that you remember it alive
        needs: {kind: zombie}
        shows: kind
        then:
          text: >-
            It is the tune that it used to do on paydays. Two hundred jaws creak into something like
            it.
          regard: {brenda: 2}
    improvised:
      text: The canary stops, and falls off its perch. Everyone relaxes.
      regard: {mine_foreman: 1}
    ignored: {text: "The mine is shut for an hour, and the hour is taken out of {who}.", candy: -2}

  team_building:
    title: Trust Exercise
    at: mine
    needs: {no_flag: on_strike}
    shift: dusk
    people: mine_foreman
    text: >-
      It is the mine's away evening, which is being held in the mine. {who} has been counted in by
      mistake. "YOU WILL FALL BACKWARDS DOWN SHAFT TWO," says the Foreman, "AND YOUR COLLEAGUES WILL
      CATCH YOU." The colleagues are starting to raise their arms.
    ways:
      - label: Fall
        by: [heart, muscle]
        difficulty: 8
        shows: bold
        win:
          text: >-
            They miss, but there are so many of them that it is quite soft. {who} has never felt so
            supported.
          condition: {name: Supported, bonus: {any: 1}}
          regard: {brenda: 2}
        lose: {text: "Their arms come up, beautifully, about a minute later.", go: hell}
      - label: Ask to do the risk assessment first
        by: paperwork
        difficulty: 7
        shows: careful
        win:
          text: It takes until the sandwiches. {who} is singled out as leadership material.
          regard: {mine_foreman: 1}
          give: sandwich
          candy: 2
        lose: {text: "{who} leans over to measure the drop.", harm: 4}
      - label: Get the Foreman to show how it is done
        by: [charm, guile]
        difficulty: 9
        shows: wild
        win:
          text: >-
            Two hundred zombies, who have never done anything quickly, put their hands in their
            pockets like lightning.
          regard: {brenda: 2, mine_foreman: -2}
          set: foreman_fell
        lose:
          text: He makes {who} say three interesting facts about {who} instead. There are only two.
          condition: {name: Mortified, bonus: {any: -1}}
      - label: Fall, with gravity off
        spell: light_feet
        shows: sly
        win:
          text: >-
            {who} goes down like a feather, and arrives at just the same time as the arms. It is the
            first thing that they have ever caught.
          regard: {brenda: 2, mine_foreman: 1}
    improvised:
      text: Everyone agrees that it has brought them closer to the end of the evening.
      regard: {mine_foreman: 1}
    ignored:
      text: "{who} is marked down as not a team player, and made to wear the hat."
      regard: {mine_foreman: -1}

  night_carts:
    title: Going In Full
    at: mine
    shift: night
    text: >-
      A cart has lost a wheel at the pithead. It is full of sugar, in bags, and it is facing in. The
      driver has a sack over his head, with a monocle on the outside. "I am a simple carter," he
      says.
    ways:
      - label: Change the wheel, and see nothing
        by: [muscle, handiwork]
        difficulty: 7
        shows: careful
        win: {text: The simple carter tips like a lord., candy: 5, regard: {lord_fondant: 1}}
        lose: {text: The jack is made of nougat., harm: 3}
      - label: Ask why it is going in
        by: [wits, fright]
        difficulty: 9
        shows: honest
        win:
          text: >-
            "Because otherwise," he says, "what would they dig?" He sits down on the shaft, and
            takes off the sack.
          reveal: lord_fondant
          regard: {lord_fondant: -1}
        lose:
          text: He says that it is being returned to the wild. It seems so reasonable at the time.
          condition: {name: Bamboozled, bonus: {wits: -2}}
      - label: Lighten the load
        by: [guile, agility]
        difficulty: 8
        shows: selfish
        win:
          text: >-
            He can hardly call the Constable. You both know it, and wish each other a pleasant
            night.
          candy: 7
          regard: {lord_fondant: -1}
        lose:
          text: The bag has a hole in it, and leaves a neat white line all the way to {who}.
          regard: {lord_fondant: -1, constable_growl: -1}
    improvised:
      text: The cart rolls on into the hill. Something drops off the back, on purpose.
      candy: 4
    ignored:
      text: >-
        He has to carry it in himself, and he has never carried anything. He will remember who
        watched.
      regard: {lord_fondant: -1}

  tooth_fairy:
    title: The Inspector
    at: [mine, factory]
    text: >-
      A small woman with wings and a pair of pliers is at the gate. She is from Teeth. She has been
      paying out on this town for years, and has finally come to see where it is all coming from.
    ways:
      - label: Tell her that it is a salt works
        by: guile
        difficulty: 8
        shows: sly
        win:
          text: >-
            She is shown some white heaps, and a zombie who says "mmm, salty". The management is
            grateful.
          candy: 5
          regard: {uncle_hieronymous: 1}
        lose: {text: She licks a finger. Then she takes a deposit., harm: 3}
      - label: Offer her a share
        by: [charm, paperwork]
        difficulty: 8
        shows: selfish
        win:
          text: >-
            More sugar, more teeth, more budget. She had never seen it as a partnership. {who} gets
            a finder's fee, under a pillow.
          candy: 6
          set: fairy_bought
        lose:
          text: She is incorruptible. She flosses {who}, as a warning.
          condition: {name: Flossed, bonus: {fright: -1}}
          harm: 2
      - label: Ask what she does with them all
        by: [heart, wits]
        difficulty: 8
        shows: honest
        win:
          text: >-
            She opens her mouth, and finds that she does not know. She has a warehouse. She hands in
            her pliers, and goes off to learn the cello.
          give: skeleton_key
          regard: {ginger_ted: 1}
        lose:
          text: She shows {who} a photograph.
          condition: {name: Shaken, bonus: {fright: -2}}
    improvised: {text: "She ticks a box, and flies off, low, rattling.", candy: 3}
    ignored:
      text: She puts up a poster about brushing. Takings fall, and {who} was seen talking to her.
      regard: {uncle_hieronymous: -1}

  not_smiling:
    title: A Frown Has Been Reported
    at: [factory, square]
    shift: dusk
    people: uncle_hieronymous
    text: >-
      The music stops. Uncle Hieronymous comes through the crowd with his arms wide. "Somebody," he
      says, "has a face like a wet Wednesday!" It is {who}'s ordinary face. Two men in striped
      aprons are unrolling some tools.
    ways:
      - label: Smile
        by: charm
        difficulty: 7
        shows: proper
        win:
          text: >-
            It is not pleasant, but it is legal. He gives {who} a lollipop, and watches it being
            enjoyed.
          regard: {uncle_hieronymous: 1}
          candy: 3
        lose:
          text: A child is led away. The men in aprons do it properly.
          condition: {name: Compulsory Smile, bonus: {fright: -2}}
          harm: 1
      - label: Stand on your head
        by: [agility, wits]
        difficulty: 8
        shows: sly
        win:
          text: It is now a smile. He checks the wording of the law, and claps his hands with rage.
          regard: {uncle_hieronymous: 1}
          candy: 4
        lose:
          text: Everything falls out of {who}'s pockets, and is taken as an apology.
          candy: -3
      - label: Ask whether he is happy
        by: heart
        difficulty: 10
        shows: honest
        win:
          text: >-
            The grin stays where it is, but he seems to step back from it. He takes off his hat, and
            shows {who} what is inside.
          reveal: uncle_hieronymous
          regard: {uncle_hieronymous: 1}
        lose:
          text: '"ECSTATIC," he says, and has {who} dipped.'
          condition: {name: Toffee-Coated, bonus: {agility: -2, charm: 1}}
          regard: {uncle_hieronymous: -1}
      - label: Put on somebody else's
        spell: borrowed_face
        shows: sly
        win:
          text: It is a dentist's. He has never seen a finer, and has it put on the wrappers.
          regard: {uncle_hieronymous: 2}
          candy: 2
    improvised:
      text: He declares it a smile within the meaning of the Act. The music starts again.
      regard: {uncle_hieronymous: 1}
    ignored:
      text: "{who} is given a balloon, and must keep it."
      condition: {name: Ballooned, bonus: {fright: -2, guile: -1}}

  jelly_babies:
    title: The Batch That Woke Up
    at: factory
    shift: night
    people: ginger_ted
    text: >-
      Somebody left the lightning on, and nine thousand jelly babies have woken up. They are
      standing on the belt, looking at {who}. One of them holds up its arms. The belt goes to
      Packing.
    ways:
      - label: Lead them to freedom
        by: [agility, fright]
        difficulty: 8
        shows: wild
        win:
          text: >-
            Out through the drain, in colour order. They found a colony in the swamp, and name a
            puddle after {who}.
          regard: {ginger_ted: 2, uncle_hieronymous: -1}
          set: jelly_free
        lose:
          text: They all want to be carried.
          condition: {name: Covered in Babies, bonus: {agility: -3}}
      - label: Sing them back to sleep
        by: [heart, charm]
        difficulty: 8
        shows: kind
        win:
          text: >-
            One by one they lie down and are confectionery. Ted asks if {who} would do that for him
            some time.
          regard: {ginger_ted: 2}
        lose:
          text: They know the song now, and want it again.
          condition: {name: Hoarse, bonus: {charm: -2, fright: -1}}
      - label: Remember that they are money
        shows: selfish
        then:
          text: They are worth a candy the dozen. They go very trustingly into the purse.
          candy: 6
          regard: {ginger_ted: -2}
    improvised:
      text: By the time that the shift changes they are just sweets, with thoughtful expressions.
      regard: {ginger_ted: 1}
    ignored:
      text: >-
        They are packed. All week, people open the bag and are called "Dada". Ted knows whose fault
        it is.
      regard: {ginger_ted: -1}

  golden_ticket:
    title: The Lucky Winner
    at: factory
    shift: dusk
    people: uncle_hieronymous
    text: >-
      {who} has found a golden ticket, stuck to a shoe. Trumpets! Uncle Hieronymous says that {who}
      is pure of heart and shall have the whole factory. He has the papers here. He has his coat on.
      He seems to be in a hurry.
    notes: >-
      The factory's safety record comes to court tonight, and he would like it to be somebody
      else's.
    ways:
      - label: Read the papers first
        by: [paperwork, wits]
        difficulty: 8
        shows: careful
        win:
          text: >-
            Page two is a list of missing children. He takes his coat off again, and pays {who} to
            have lost the ticket.
          candy: 6
        lose:
          text: >-
            They are printed on rice paper, and {who} has absently eaten them. That counts as
            signing.
          candy: -2
          trouble: night_court
      - label: Prove that you are not pure of heart
        by: [fright, guile]
        difficulty: 7
        shows: wild
        win:
          text: >-
            It takes four seconds. He is shaken, but says that there may be an opening in Marketing.
          regard: {uncle_hieronymous: 1}
          candy: 3
        lose:
          text: '{who} does the worst thing that comes to mind. "Bless," says everyone.'
          condition: {name: Pure of Heart, bonus: {guile: -2, heart: 1}}
      - label: Sign! A factory!
        shows: bold
        then:
          text: >-
            It is a glorious ten minutes, and {who} gets through a good deal of the stock. Then
            the lawyers come, and the factory is Uncle's again. Its record is still {who}'s.
          candy: 7
          regard: {uncle_hieronymous: 2}
          trouble: night_court
    improvised: {text: "He sighs, and goes to stick the ticket to another shoe.", candy: 3}
    ignored:
      text: He gives it to a poor boy with four grandparents. It is {who} who is thought heartless.
      regard: {uncle_hieronymous: -1}

  night_court:
    title: Up Before the Bench
    people: judge_mildew
    text: >-
      {who} is in the dock. The charge takes some time to read, and the clerk has to stop twice for
      water. Judge Mildew asks how {who} pleads, and looks at the wrong person.
    notes: He cannot hear, and gives his verdicts in turn. The last one was "not guilty".
    ways:
      - label: Let the next case go first
        by: [wits, paperwork]
        difficulty: 8
        shows: careful
        win:
          text: A nun gets ten years. "Not guilty," he tells {who}, and it dawns on {who} why.
          reveal: judge_mildew
        lose: {text: "{who} lets two go first.", candy: -4}
      - label: Make a great speech
        by: [charm, fright]
        difficulty: 8
        shows: bold
        win:
          text: >-
            The gallery weeps. The Judge, seeing hats in the air, supposes that it is over and goes
            home.
          condition: {name: Acquitted, bonus: {any: 1}}
          regard: {scoop_maggot: 1}
        lose:
          text: It is so moving that he gives {who} the death penalty, with costs.
          candy: -1
          go: hell
      - label: Plead guilty
        shows: honest
        then:
          text: >-
            The clerk hunts about, but there is no form for it. {who} is fined two candy and asked
            not to tell people.
          candy: -2
          regard: {judge_mildew: 1}
    improvised: {text: "The case is thrown out, and {who} with it.", regard: {judge_mildew: 1}}
    ignored: {text: "{who} is found absent, and sentenced to be present.", candy: -3}

  tilting:
    title: A Giant!
    at: windmill
    people: mr_oddments
    text: >-
      A thin old knight has charged the windmill, and is going round on it. Each time that he passes
      he calls on it to yield. "The awkward part," says Mr Oddments, low, "is that it is a giant. He
      only does this for the quiet."
    ways:
      - label: Persuade the giant to yield
        by: [charm, heart]
        difficulty: 8
        shows: kind
        win:
          text: >-
            "Oh, all right," says the windmill. The knight has never won before, and has nothing
            planned. He is given an apron.
          regard: {mr_oddments: 2}
          set: knight_tea
        lose: {text: "It says that it is a windmill, and kicks {who}.", harm: 3}
      - label: Hook him off as he comes by
        by: [agility, handiwork]
        difficulty: 7
        shows: careful
        win: {text: "His squire pays the usual, out of a bag marked WINDMILLS.", candy: 4}
        lose:
          text: Now there are two of you. He asks if {who} has read any good books.
          condition: {name: Giddy, bonus: {agility: -2}}
      - label: Borrow a lance, and take the other side
        by: [muscle, fright]
        difficulty: 8
        shows: wild
        win:
          text: It is a glorious defeat. He dubs {who} the Knight of the Peculiar Smell.
          condition: {name: Knighted, bonus: {charm: 1, fright: 1}, lasts: evening}
        lose: {text: It is an ordinary defeat., harm: 3, regard: {mr_oddments: -1}}
    improvised:
      text: He is got down, and rides off to see about some sheep.
      regard: {mr_oddments: 1}
    ignored: {text: "He comes off at the top, and {who} breaks his fall.", harm: 2}

  bride:
    title: Made for Each Other
    at: windmill
    shift: night
    people: mr_oddments
    text: >-
      The bride that Mr Oddments ordered in 1818 has come. She took one look at him and screamed,
      and has now been screaming for forty minutes, with a break for a scone. He asks {who} if that
      is usual on a first date.
    ways:
      - label: Ask her what she would like
        by: heart
        difficulty: 8
        shows: honest
        win:
          text: >-
            She is an hour old. She would like to see a bit of the world, and try an egg, and then
            perhaps be asked. He says that that is very fair.
          regard: {mr_oddments: 2}
          set: bride_slow
        lose: {text: She hisses like a swan. It takes off an eyebrow., harm: 2}
      - label: Look for a switch
        by: [handiwork, wits]
        difficulty: 8
        shows: careful
        win:
          text: There is a pin still in her, from the shop. She says "Oh, that's better. Hello."
          regard: {mr_oddments: 1}
          candy: 3
          set: bride_slow
        lose:
          text: That was the volume.
          condition: {name: Ringing Ears, bonus: {wits: -2}}
      - label: Get her an agent
        by: [guile, paperwork]
        difficulty: 7
        shows: selfish
        win:
          text: She is booked for nine pictures, and {who} is on ten per cent. He keeps the box.
          candy: 6
          regard: {mr_oddments: -2}
        lose: {text: "Widow Keen hears of it, and it is a closed shop.", regard: {widow_keen: -2}}
    improvised:
      text: She stops. He says that he had been getting to like it.
      regard: {mr_oddments: 1}
    ignored:
      text: '"We belong dead," he says, and goes to put the chairs on the tables.'
      regard: {mr_oddments: -1}

  damp_mill:
    title: It Will Not Catch
    at: windmill
    shift: dusk
    people: mr_oddments
    text: >-
      It is the dress rehearsal for Saturday's burning, and the windmill is too damp. The mob is
      standing about, blowing on it. Mr Oddments is on the roof, ready to be silhouetted, and calls
      down to ask if {who} has any ideas.
    ways:
      - label: Ask how it went up the first time
        by: [wits, heart]
        difficulty: 8
        shows: honest
        win:
          text: >-
            He comes down, and goes into the kitchen without a word, and puts two slices under the
            grill. It is ablaze in a minute.
          reveal: mr_oddments
          regard: {mr_oddments: 1}
        lose: {text: "It brings it all back, and he throws a millstone.", harm: 3}
      - label: Be the flames
        by: [agility, charm]
        difficulty: 8
        shows: wild
        win:
          text: "{who} does it with two orange scarves. The Shriek calls it searing."
          candy: 4
          regard: {mr_oddments: 1}
        lose:
          text: "{who} is so good that the fire brigade comes."
          condition: {name: Put Out, bonus: {fright: -2}}
      - label: Insure it
        price: 2
        shows: sly
        then:
          text: It goes up before the ink is dry. They always do.
          candy: 5
          regard: {mr_oddments: 1}
    improvised:
      text: A small flame is coaxed out, and everybody says "aah".
      regard: {mr_oddments: 1}
    ignored: {text: "The mob looks about for something drier.", harm: 2}

  daily_bread:
    title: Fee, Fi
    at: windmill
    text: >-
      A giantess has brought an Englishman to be ground, and wants to know if he is gluten-free. The
      Englishman says that he does not want to be any trouble. He has already got into the hopper,
      and is apologising to it.
    ways:
      - label: Sell her a bag of chalk instead
        by: guile
        difficulty: 7
        shows: sly
        win:
          text: >-
            She says that you can really taste the reserve. The Englishman leaves a tip, and no
            review.
          candy: 5
        lose:
          text: She sniffs. She smells the blood of a liar, and it scans just as well.
          harm: 3
      - label: Get him to complain
        by: [fright, heart]
        difficulty: 9
        shows: bold
        win:
          text: >-
            He says, shaking, that it is not quite what he had had in mind. She is mortified. He
            gives {who} his umbrella money, and goes off to be a different man.
          candy: 6
        lose:
          text: He says that it is all lovely, thank you. {who} gets a face full of him.
          condition: {name: Floury, bonus: {fright: 1, charm: -2}}
      - label: Point out that there is a queue
        shows: proper
        then:
          text: He is out in a flash, scarlet, and goes to the back. {who} sees that it never moves.
          regard: {mr_oddments: 1}
    improvised: {text: "She decides to do potatoes.", candy: 3}
    ignored:
      text: There is a long crunch, and a faint "sorry".
      condition: {name: Guilty, bonus: {heart: -2}}
