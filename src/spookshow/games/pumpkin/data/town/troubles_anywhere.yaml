# What can come up wherever a monster is. House.
troubles:
  shadow_quits:
    title: Notice
    text: >-
      {who}'s shadow has handed in its notice. It has been walked on for years, in a town with no
      sun, and it has had an offer from a puppet theatre.
    ways:
      - label: Offer it better terms
        by: [paperwork, charm]
        difficulty: 8
        shows: proper
        win:
          text: It gets weekends, and can go in front sometimes. It looms with a new will.
          condition: {name: Well Shadowed, bonus: {fright: 2}, lasts: evening}
        lose:
          text: It gets a company car. {who} has to run alongside.
          condition: {name: Footsore, bonus: {agility: -1}}
          candy: -2
      - label: Stand on it
        by: [agility, muscle]
        difficulty: 7
        shows: selfish
        win: {text: "There is a short, flat struggle. It has been keeping tips.", candy: 4}
        lose:
          text: It stands on {who}. It turns out that that works too.
          condition: {name: Flat, bonus: {charm: -1}}
          harm: 2
      - label: Wish it luck
        shows: kind
        then:
          text: >-
            It does a rabbit, very softly, and goes. A temp comes. The temp is a hatstand's, but
            tries hard.
          condition: {name: Good Loser, bonus: {heart: 2}, lasts: evening}
          set: shadow_gone
    improvised:
      text: It agrees to stay until after the busy season.
      condition: {name: Well Shadowed, bonus: {fright: 1}}
    ignored:
      text: It works its notice, a little behind and doing the walk.
      condition: {name: Mocked, bonus: {charm: -2}}

  paw:
    title: One Finger Left
    text: >-
      A monkey's paw is thumbing a lift. It has one wish left, and it wants {who} to know that it
      has been on a course, and does not do the twist any more.
    ways:
      - label: Wish, very carefully, with clauses
        by: [paperwork, wits]
        difficulty: 9
        shows: careful
        win:
          text: >-
            It takes four pages. The paw goes over it twice, looking for a way in, and sulkily hands
            over a sandwich and some change.
          candy: 5
          give: sandwich
        lose:
          text: The turkey is a little dry. Also it is alive, and {who}'s landlord.
          candy: -3
      - label: Wish for money, and see what happens
        by: [muscle, agility]
        difficulty: 8
        shows: bold
        win:
          text: It comes in a safe, from above. {who} had the sense to be standing next to the spot.
          candy: 8
        lose: {text: It is compensation., harm: 6, candy: 5}
      - label: Ask what it would wish for
        shows: kind
        then:
          text: >-
            It points, shyly. Far off there is a shriek of joy, and the sound of the rest of a
            monkey.
          condition: {name: Blessed, bonus: {any: 1}, lasts: evening}
          set: monkey
      - label: Find out first how it went wrong
        spell: hindsight
        shows: careful
        win:
          text: >-
            {who} winces eleven times, and then wishes for the twelfth thing. The paw says that that
            is not sporting.
          candy: 9
    improvised:
      text: The finger curls. Nothing dreadful happens. The paw is as surprised as anyone.
      candy: 4
    ignored:
      text: >-
        "I wish you'd go away," says {who}, without thinking. It is {who} that goes.
      go: swamp

  mother:
    title: A Visit
    text: >-
      {who}'s mother has come, without warning, from the old country. She has run a finger along the
      town. She asks if {who} is still doing the same thing, and mentions a cousin who has his own
      plague.
    ways:
      - label: Pretend to be a success
        by: [guile, charm]
        difficulty: 8
        shows: sly
        win:
          text: >-
            {passer_by} agrees to be {who}'s terrified peasantry. She is not fooled, but she likes
            that the trouble was taken.
          candy: 5
        lose:
          text: The peasantry asks, in front of her, when it is getting paid.
          condition: {name: Seen Through, bonus: {charm: -1}}
          candy: -2
      - label: Say that you are happy as you are
        by: [heart, fright]
        difficulty: 8
        shows: honest
        win:
          text: >-
            She says that happy is all very well. But she does {who}'s collar, and later there is
            something in the pocket.
          candy: 3
          give: sandwich
          set: mother_proud
        lose: {text: 'She says "If you say so, dear." It goes in up to the hilt.', harm: 3}
      - label: Hide until she goes
        by: [agility, paperwork]
        difficulty: 7
        shows: careful
        win: {text: "She leaves a pie, exactly outside the hiding place.", heal: 4, give: sandwich}
        lose:
          text: She has been finding {who} in cupboards since before there were cupboards.
          condition: {name: Sent to Bed, bonus: {any: -1}}
    improvised:
      text: She says that it is not what she would have chosen, and kisses the air nearby.
      candy: 3
    ignored:
      text: She says that she will not stay where she is not wanted, and stays.
      condition: {name: Mothered, bonus: {fright: -2}}

  sunbeam:
    title: A Patch of Day
    shift: dusk
    text: >-
      There is a bit of daylight on the ground. It is about the size of a tea tray, and nobody knows
      who left it. A crowd has formed, well back. A bird has started to sing in it, and mothers are
      covering their children's ears.
    ways:
      - label: Put a bucket over it
        by: [agility, muscle]
        difficulty: 7
        shows: proper
        win:
          text: The council takes it away, to be buried in concrete. {who} gets the bounty.
          candy: 4
          regard: {mayor_gourdon: 1}
        lose:
          text: It gets on {who}'s arm. There are freckles.
          condition: {name: Freckled, bonus: {fright: -2}}
          harm: 2
      - label: Put one hand in
        by: [heart, magic]
        difficulty: 8
        shows: bold
        win:
          text: >-
            It is warm. It is like something that {who} used to know the name of. Then it goes in,
            and {who} tells everyone that it was horrible.
          condition: {name: Sunlit, bonus: {any: 1}, lasts: evening}
          set: sunlit
        lose:
          text: "{who} is seized with an urge to get up and make the most of things."
          condition: {name: Morning Person, bonus: {charm: -3}}
      - label: Charge a candy a look
        by: [guile, fright]
        difficulty: 7
        shows: selfish
        win: {text: "For two, they can poke it with a stick.", candy: 5}
        lose: {text: "A cloud comes over, a very small one, and they all want refunds.", candy: -2}
    improvised:
      text: It fades, with a smell of cut grass. People go home and are sick.
      candy: 3
    ignored:
      text: It follows {who} about, like a spotlight with good intentions.
      condition: {name: Well Lit, bonus: {guile: -2}}

  edge_sofa:
    title: Over the Edge
    text: >-
      Two removal ghouls are taking a sofa over the edge of the world, where down changes, and have
      got it stuck with one end in each. Both think that they have the bottom. "To me," they say.
    ways:
      - label: Take the middle
        by: muscle
        difficulty: 8
        shows: kind
        win:
          text: >-
            For a moment {who} is lying down and standing up at once. It goes round. They give {who}
            what fell out.
          candy: 4
        lose: {text: "The middle is where the two downs meet. {who} is folded.", harm: 3}
      - label: Work out the angle
        by: [wits, handiwork]
        difficulty: 8
        shows: careful
        win:
          text: >-
            It needs to go back, up, and through last Tuesday. They are so impressed that they tip.
          candy: 4
        lose:
          text: It is now stuck on three sides, and so is {who}'s sleeve.
          condition: {name: Cornered, bonus: {agility: -2}}
      - label: Sit on it
        shows: wild
        then:
          text: >-
            It is the only seat in the world where you can put your feet up and down. The ghouls
            give in and join you. It is still there.
          heal: 4
          set: edge_seat
      - label: Lift it with somebody else's back
        spell: borrowed_back
        shows: selfish
        win:
          text: >-
            It goes round like a tea tray. One of the ghouls says "ooh", and cannot think why, as he
            had let go.
          candy: 6
    improvised: {text: It goes round with a pop. It is the wrong sofa., candy: 3}
    ignored:
      text: They let go to argue. It goes into a low orbit, and {who} meets it later.
      harm: 2

  prophecy:
    title: The Chosen One
    text: >-
      Three hooded figures kneel before {who}. The birthmark, the hour, the way of standing: it is
      all as foretold. {who} is the One. They are a little vague about the one what.
    ways:
      - label: Accept your destiny
        by: [fright, charm]
        difficulty: 8
        shows: bold
        win:
          text: >-
            {who} is the One Who Shall Be Treasurer. Nobody else would do it. There is a float.
          candy: 6
          set: treasurer
        lose:
          text: >-
            It is the One Who Goes in the Volcano. They have only a barbecue, but they are thorough.
          harm: 5
      - label: Check the prophecy
        by: [wits, paperwork]
        difficulty: 7
        shows: careful
        win:
          text: >-
            It is a smudge. They want next door. They give {who} something for the inconvenience,
            and a leaflet.
          candy: 3
          rumour: true
        lose:
          text: '"And the One shall check the prophecy," they read, in ecstasy.'
          condition: {name: Followed, bonus: {guile: -2}}
      - label: Say that you are nobody special
        shows: honest
        then:
          text: >-
            They look again, and agree. It is quicker than {who} would have liked, but it is a
            weight off.
          cure: true
          heal: 2
    improvised: {text: "They go off backwards, bowing, into a pond.", candy: 3}
    ignored:
      text: '"And the One shall walk off," they chant, coming too.'
      condition: {name: Followed, bonus: {guile: -2}}

  hand:
    title: A Stray
    text: >-
      A hand has followed {who} for three streets. It has no collar, only a cuff. When {who} stops,
      it sits up on its wrist, and when {who} looks at it, it waves.
    ways:
      - label: Find its owner
        by: [wits, paperwork]
        difficulty: 8
        shows: proper
        win:
          text: It belongs to a pianist, who has been playing only the sad half of everything.
          candy: 5
        lose:
          text: >-
            {who} gives it to the first person who is one short. It was a left, and so was his
            other.
          harm: 2
      - label: Keep it
        by: [heart, charm]
        difficulty: 7
        shows: kind
        win:
          text: It rides on {who}'s shoulder, and is good with jars.
          condition: {name: Extra Hand, bonus: {agility: 2}, lasts: evening}
          set: pet_hand
        lose: {text: "It is a strangler's, and it is only being affectionate.", harm: 3}
      - label: Teach it to fetch, from pockets
        by: guile
        difficulty: 8
        shows: selfish
        win: {text: It has clearly done this before., candy: 6}
        lose:
          text: It comes back holding the Constable's, with the Constable on it.
          regard: {constable_growl: -1}
          trouble: night_court
    improvised: {text: "It gives a thumbs-up, which takes all of it, and scuttles off.", candy: 2}
    ignored:
      text: It makes a sign at {who}'s back. Everyone else can see it.
      condition: {name: Mocked, bonus: {charm: -2}}

  fog:
    title: Thick Fog
    shift: night
    text: >-
      The fog has come down, and it is very thick. It has asked {who} twice which way is down. It
      was meant to be on the moor an hour ago, for a hound.
    ways:
      - label: Give it directions, slowly
        by: [paperwork, heart]
        difficulty: 7
        shows: kind
        win:
          text: >-
            {who} writes it on its hand. It rolls off, and leaves behind several things that people
            have lost in it.
          candy: 4
        lose:
          text: It thanks {who}, and goes into {who}'s ear.
          condition: {name: Fogbound, bonus: {wits: -2}}
      - label: Take it there yourself
        by: [wits, muscle]
        difficulty: 8
        shows: proper
        win:
          text: >-
            The hound has been doing the whole thing in clear conditions, and is plainly a spaniel.
            He is very grateful.
          candy: 3
          give: whistle
        lose: {text: It is hard to lead something that you are inside., go: swamp, harm: 1}
      - label: Keep it, for entrances
        by: [guile, fright]
        difficulty: 8
        shows: selfish
        win:
          text: "{who} now arrives everywhere from the knees up."
          condition: {name: Own Fog, bonus: {fright: 2, guile: 1}, lasts: evening}
        lose:
          text: It comes in a beat late each time, and says "ta-da".
          condition: {name: Upstaged, bonus: {fright: -2}}
      - label: Listen for the hound
        spell: burning_ears
        shows: careful
        win:
          text: >-
            It is two streets away, saying things about fog. {who} points, and the warmth of the
            ears dries a path.
          candy: 4
          rumour: true
    improvised: {text: "It lifts, with its knees.", candy: 2}
    ignored: {text: "It settles where it is. {who} walks into a number of things.", harm: 2}

  forgot_name:
    title: An Old Friend
    text: >-
      Somebody is coming towards {who} with open arms, crying "It's been too long!" They ask after
      the knee. They know about the ladle. {who} has never seen them before, and here comes {other},
      who will have to be introduced.
    ways:
      - label: Bluff it out
        by: [guile, charm]
        difficulty: 8
        shows: sly
        win:
          text: >-
            {who} gets through twenty minutes on "you old devil". They insist on paying back that
            loan.
          candy: 5
        lose:
          text: "{who} has agreed to give the speech at the wedding."
          condition: {name: Dreading It, bonus: {any: -1}}
      - label: Admit that you have no idea
        by: heart
        difficulty: 7
        shows: honest
        win:
          text: >-
            Nor have they. They have been bluffing since the arms. It is the start of a real
            friendship, and you do not exchange names.
          condition: {name: Light-Hearted, bonus: {charm: 2}, lasts: evening}
          heal: 3
        lose:
          text: >-
            It is the person who murdered {who}'s great-aunt, and they had thought that it meant
            something.
          condition: {name: Guilty, bonus: {heart: -2}}
      - label: Drop dead, to get out of it
        shows: wild
        then: {text: "It is a little drastic, but everybody has done it.", go: hell}
    improvised: {text: "It comes to {who} at last. It is the dentist, without the mask.", candy: 2}
    ignored:
      text: They stand there with their arms out. They are still there at the end of the shift.
      condition: {name: Guilty, bonus: {heart: -2}}

  music:
    title: Incidental Music
    shift: night
    text: >-
      A cellist has started following {who}, playing two low notes. Whenever {who} goes near a door,
      a violin joins in. They say that they have just been booked, and are not told what for.
    ways:
      - label: Do not go in the cellar
        by: [paperwork, wits]
        difficulty: 7
        shows: careful
        win:
          text: >-
            {who} stays in the light, does not split up, and never says "hello?" At last they pack
            up. Something in a cupboard sighs, and pays a cancellation fee.
          candy: 4
        lose: {text: "It is only a cat. {who} laughs with relief, and turns round.", harm: 4}
      - label: Be the thing that the music is about
        by: fright
        difficulty: 8
        shows: bold
        win:
          text: "{who} starts walking slowly towards other people. The cellist's eyes shine."
          condition: {name: Own Theme, bonus: {fright: 3}, lasts: evening}
        lose:
          text: They try a few things, and settle on the tuba.
          condition: {name: Tuba, bonus: {fright: -2, guile: -1}}
      - label: Ask if they know anything that you can dance to
        by: [charm, agility]
        difficulty: 8
        shows: wild
        win:
          text: >-
            They have been waiting years to be asked. The thing that was going to leap out comes and
            does the polka.
          candy: 3
          heal: 3
          set: polka
        lose:
          text: They do, and it speeds up, and it does not stop.
          condition: {name: Footsore, bonus: {agility: -1}}
          harm: 2
    improvised: {text: "They end on a major chord, and look ashamed.", candy: 2}
    ignored:
      text: Nothing happens. It goes on being about to, all shift.
      condition: {name: Jumpy, bonus: {any: -1}}
