# What comes up on the top of the cube. House.
troubles:
  caught_van:
    title: The Van
    at: square
    people: constable_growl
    text: >-
      After eleven years, Constable Growl has caught the butcher's van. He is standing in the road
      with the bumper in his mouth. His eyes meet {who}'s. He has no idea what happens now.
    notes: He wants to be told that it is all right to let go, or else that it was worth it.
    ways:
      - label: Read the van its rights
        by: paperwork
        difficulty: 7
        shows: proper
        win:
          text: The van has nothing to say, and it is taken down. It gets six months. He visits.
          regard: {constable_growl: 2}
          set: van_jailed
        lose:
          text: "{who} gets the wording wrong, and has to be arrested instead, to use up the form."
          candy: -2
          regard: {constable_growl: 1}
      - label: Tell him that it was never about the van
        by: heart
        difficulty: 8
        shows: kind
        win:
          text: >-
            He opens his jaws. You watch it go, together. He gives it a count of twenty, and then he
            is off, ten years younger.
          regard: {constable_growl: 2}
        lose:
          text: >-
            He asks what it was about, then, and howls until a window is opened and a boot comes
            out.
          harm: 2
      - label: Help yourself to sausages while he has it still
        by: [agility, guile]
        difficulty: 7
        shows: selfish
        win:
          text: "{who} walks away, paying them out like a cable."
          give: sandwich
          candy: 3
          regard: {constable_growl: -1}
        lose:
          text: >-
            The driver finds first gear. {who} is holding one end of the sausages, and sees a good
            deal of the town.
          harm: 2
          go: swamp
      - label: Take the other end of the bumper
        needs: {kind: werewolf}
        shows: wild
        then:
          text: Nothing needs to be said. You shake it until the sausages come out.
          regard: {constable_growl: 2}
          give: sandwich
    improvised:
      text: The van drives off. The Constable has kept the number plate, and sleeps with it.
      regard: {constable_growl: 1}
    ignored:
      text: >-
        The van pulls away with the Constable still attached. He is not seen for an hour, and comes
        back smelling of mince.
      regard: {constable_growl: -1}

  clock_stops:
    title: The Clock Has Had Enough
    at: square
    shift: dusk
    text: >-
      The town clock has put both hands over its face. Everybody looks at it all evening, it says,
      and it is only ever to see how soon they can leave.
    ways:
      - label: Look at it, and not for the time
        by: [heart, charm]
        difficulty: 8
        shows: kind
        win:
          text: >-
            {who} says that it has lovely numerals. It lowers its hands, shyly, to twenty past
            eight.
          condition: {name: Time on Your Side, bonus: {any: 1}}
          set: clock_loved
        lose:
          text: It is going beautifully until {who} glances at a watch.
          condition: {name: Short of Time, bonus: {agility: -2}}
      - label: Climb up and wind it
        by: [handiwork, agility]
        difficulty: 8
        shows: bold
        win: {text: It was only run down. Most despair is. The council pays the call-out., candy: 4}
        lose:
          text: "{who} winds it up all right. It strikes eleven, and {who} is nine of them."
          harm: 3
      - label: Stand underneath and sell the time
        by: guile
        difficulty: 7
        shows: selfish
        win: {text: "A candy a go. For two, {who} will make it earlier.", candy: 5}
        lose:
          text: >-
            {who} tells the Mayor that it is Thursday. He goes and opens something that was not
            ready.
          regard: {mayor_gourdon: -1}
      - label: Pat it better, by magic
        spell: there_there
        shows: kind
        win:
          text: >-
            A large, unseen hand comes down on the belfry. "There," it goes, and "there", and that
            is two o'clock, and the clock has to carry on to put it right.
          candy: 4
          regard: {mayor_gourdon: 1}
    improvised: {text: "The clock blows its nose, with a bong, and goes back to work.", candy: 2}
    ignored:
      text: >-
        It stays stopped. Everybody is late for everything, and it makes no difference, which upsets
        it more.
      condition: {name: Short of Time, bonus: {agility: -1}}

  own_obituary:
    title: A Short Notice
    at: [square, pub]
    people: scoop_maggot
    text: >-
      Scoop Maggot keeps an obituary ready for everyone, and he has dropped {who}'s. It is one line
      long. It says "Also {who}."
    ways:
      - label: Do something worth a paragraph, now
        by: [fright, agility, muscle]
        difficulty: 8
        shows: bold
        win:
          text: >-
            It involves the roof, a tuba and some geese. Scoop adds "colourful", which is the
            highest rank there is.
          condition: {name: Colourful, bonus: {charm: 2}, lasts: evening}
          regard: {scoop_maggot: 1}
          set: colourful
        lose: {text: It very nearly gets the obituary used., harm: 5}
      - label: Dictate a better one
        by: [guile, charm]
        difficulty: 8
        shows: sly
        win:
          text: >-
            {who} turns out to have invented the stairs. By the second edition people remember it.
          candy: 3
          regard: {scoop_maggot: 1}
        lose:
          text: He prints it at once. All evening people tell {who} how sorry they were to hear.
          condition: {name: Late and Lamented, bonus: {charm: -2}}
      - label: Ask what it comes after
        shows: honest
        then:
          text: >-
            It comes after a list of everyone who was at the pub on a good night. {who} reads it
            again, and asks to keep it.
          condition: {name: Included, bonus: {heart: 2}, lasts: evening}
          heal: 3
      - label: Listen to what people really say
        spell: burning_ears
        shows: honest
        win:
          text: >-
            Mostly it is "the one with the coat". But one person, somewhere near the gasworks, says
            "I always liked {who}", and will never be traced.
          condition: {name: Liked, bonus: {any: 1}, lasts: evening}
    improvised:
      text: Scoop licks his pencil, and puts in a second line.
      regard: {scoop_maggot: 1}
    ignored:
      text: He is short of space, and cuts the "also".
      condition: {name: Cut for Length, bonus: {charm: -1}}

  angry_mob:
    title: A Mob, Slightly Lost
    at: [square, crescent]
    shift: night
    text: >-
      Forty villagers with torches have come a long way, and the windmill that they wanted is shut.
      They have the coach until midnight. The leader asks if {who} would mind.
    ways:
      - label: Give them a good run
        by: [agility, muscle]
        difficulty: 8
        shows: kind
        win:
          text: >-
            Twice round the square, a roar from a rooftop, and a fall into the millrace. There is a
            whip-round.
          candy: 5
          set: mob_pleased
        lose: {text: They are fitter than they look. Several go mobbing every weekend., harm: 4}
      - label: Ask to see their permit for the torches
        by: paperwork
        difficulty: 7
        shows: proper
        win:
          text: >-
            They have to put them out, and without them it is just a walk. They buy some fudge and
            go home.
          regard: {constable_growl: 1}
          candy: 2
        lose: {text: It is in order. So is the one for the pitchforks., harm: 3}
      - label: Direct them to the landlady
        by: [guile, charm]
        difficulty: 8
        shows: wild
        win:
          text: >-
            Soon there is a glow on the hill. The Baroness is charging them for parking, but it is
            something.
          regard: {baroness_nightshade: -1, brenda: 2}
        lose:
          text: They come back. She has bought the coach, and told them who to thank.
          regard: {baroness_nightshade: -2}
      - label: Lay on some thunder
        spell: mood_lighting
        shows: bold
        win:
          text: >-
            It is just like the brochure. They do not even need to chase anybody, and stand about in
            the green light, shaking things.
          candy: 6
          set: mob_pleased
    improvised:
      text: They go home hoarse and happy, singing "Kill the Beast" in a round.
      candy: 3
    ignored:
      text: They burn a bus shelter, without conviction. {who} was waiting in it.
      harm: 2

  donor_drive:
    title: Give Generously
    at: [square, tower]
    people: doctor_tibia
    text: >-
      Doctor Tibia is building somebody, and is short of a few things. He is going through the crowd
      with a basket. He stops at {who}, and says that surely nobody needs all of that.
    ways:
      - label: Donate something that you never use
        shows: kind
        then:
          text: He takes {who}'s sense of direction, and gives a biscuit and a sticker.
          condition: {name: Lost, bonus: {wits: -2}}
          regard: {doctor_tibia: 2}
          set: donated
      - label: Ask to see the plans
        by: wits
        difficulty: 8
        shows: careful
        win:
          text: He has had them upside down. It is a bicycle. He is quite pleased, as he needed one.
          regard: {doctor_tibia: 1}
          candy: 3
        lose:
          text: They are so interesting that {who} does not feel a thing.
          harm: 3
          regard: {doctor_tibia: 1}
          set: donated
      - label: Sign the form in the Mayor's name
        by: guile
        difficulty: 8
        shows: sly
        win:
          text: >-
            The Doctor trots off with a spoon. He comes back puzzled, with nothing in it, but pays
            the finder's fee.
          candy: 4
        lose:
          text: '{who} spells it "Mare". A horse is very angry.'
          harm: 2
          regard: {doctor_tibia: -1}
      - label: Donate somebody else's back
        spell: borrowed_back
        shows: sly
        win:
          text: He says that it is a beauty. Across town, {passer_by} folds up like a deckchair.
          regard: {doctor_tibia: 2}
          candy: 2
    improvised:
      text: He finds what he needs in a skip, and it is a better fit.
      regard: {doctor_tibia: 1}
    ignored:
      text: He says that he quite understands. Later, {who} cannot find an elbow.
      condition: {name: One Elbow Short, bonus: {muscle: -2}}

  pumpkinus_nerves:
    title: Cold Feet
    at: tower
    shift: dusk
    people: gutter
    text: >-
      Gutter says that the Pumpkinus does not want to come down tonight. It has not said so. But he
      has sat next to it for six hundred years, and he knows that glow. It thinks that people only
      like it for the healing.
    ways:
      - label: Go up and ask about its evening
        by: [heart, muscle]
        difficulty: 8
        shows: kind
        win:
          text: >-
            {who} climbs 999 steps, perfectly well, and wants nothing. The glow goes a deeper
            orange.
          regard: {gutter: 1}
          set: pumpkinus_friend
          heal: 8
        lose:
          text: >-
            {who} arrives in such a state that it has to heal {who} at once. That has not helped.
          regard: {gutter: -1}
      - label: Get the crowd to cheer
        by: [charm, fright]
        difficulty: 8
        shows: bold
        win:
          text: >-
            The walking wounded do a wave. Some of it lands in the square. Up top, something bobs.
          condition: {name: Cheerleader, bonus: {charm: 1}, lasts: evening}
          regard: {gutter: 1}
        lose:
          text: They chant "GET ON WITH IT". It is {who} who is dripped on, with hot wax.
          harm: 2
      - label: Wonder if it is Gutter who feels that way
        by: wits
        difficulty: 8
        shows: honest
        win:
          text: >-
            There is a long silence. "Nobody ever comes up just to see a gargoyle," he says, and
            then it all pours out.
          reveal: gutter
          regard: {gutter: 1}
        lose:
          text: >-
            "No," he says. "It's the enormous pumpkin."
          regard: {gutter: -1}
    improvised: {text: The glow steadies. Gutter says that it says thank you., regard: {gutter: 1}}
    ignored:
      text: It will come down anyway. It always does. But it is going to do {who} last.
      condition: {name: Guilty, bonus: {heart: -2}}

  spilt_seed:
    title: Poppy Seeds
    at: [tower, town_hall]
    people: the_count
    text: >-
      Somebody has dropped a seeded roll, and the Count is on his knees. He has got to nine hundred.
      He was on his way to a date, his first since the Armada, and she will not wait.
    ways:
      - label: Take over the counting
        by: [paperwork, wits]
        difficulty: 8
        shows: kind
        win:
          text: >-
            He makes {who} swear on something, and runs. It is 2,206. He sends a bat at midnight to
            ask.
          regard: {the_count: 2}
          set: count_courting
        lose:
          text: '{who} says "about two thousand". He comes all the way back to be sick.'
          regard: {the_count: -1}
      - label: Eat the evidence
        by: [agility, muscle]
        difficulty: 7
        shows: wild
        win:
          text: >-
            "None," he breathes. "Oh, that's a lovely one." He is gone in a flap.
          regard: {the_count: 1}
          heal: 2
          set: count_courting
        lose:
          text: Now they are in {who}'s teeth, and he has to start again, in there.
          condition: {name: Jaw Ache, bonus: {charm: -2}}
      - label: Go on the date for him
        by: charm
        difficulty: 9
        shows: selfish
        win:
          text: She is a delightful bat, and insists on paying.
          heal: 4
          candy: 3
          regard: {the_count: -2}
        lose:
          text: She has brought a bag of lentils, as a treat for him. It is a long evening.
          condition: {name: Lentilled, bonus: {wits: -2}}
      - label: Oh no. One, two, three...
        needs: {kind: vampire}
        shows: honest
        then:
          text: >-
            {who} starts from the other end. You meet in the middle, in half the time, and he has
            never felt so understood.
          regard: {the_count: 2}
          set: count_courting
    improvised:
      text: He gets there only a little late, and tells her by exactly how much.
      regard: {the_count: 1}
      set: count_courting
    ignored:
      text: He finishes at last, alone, and looks up. {who} treads on a second roll.
      regard: {the_count: -1}

  damsel:
    title: Put Her Down
    at: tower
    shift: night
    people: wanda
    text: >-
      A very large ape has climbed the tower, for romantic reasons, and Wanda has picked him off it.
      He is screaming in her fist. "I only wanted to tell him it's dangerous," she says. Biplanes
      are on their way.
    ways:
      - label: Wave off the biplanes
        by: [fright, paperwork]
        difficulty: 8
        shows: bold
        win:
          text: >-
            {who} gets on the roof with two bats, of the wrong kind, and lands the whole squadron in
            the swamp.
          regard: {wanda: 2}
        lose: {text: '{who} has given the signal for "here".', harm: 4}
      - label: Introduce them properly
        by: [charm, heart]
        difficulty: 8
        shows: kind
        win:
          text: >-
            His name is Leonard. It is the first time that anyone has carried him, and he finds that
            he likes it.
          regard: {wanda: 2}
          set: leonard
        lose: {text: He faints. She puts him down on the nearest soft thing., harm: 3}
      - label: Get a photograph
        by: [agility, wits]
        difficulty: 7
        shows: selfish
        win:
          text: The Shriek pays well, and prints it the other way round, as readers expect.
          candy: 5
          regard: {scoop_maggot: 1, wanda: -1}
        lose: {text: "It is a very clear picture of a skate, getting larger.", harm: 3}
    improvised: {text: "The ape is set down, and takes the stairs.", regard: {wanda: 1}}
    ignored:
      text: The planes go round her for an hour. She has to do the late shift with one in her hair.
      regard: {wanda: -1}

  lurking_tax:
    title: The Lurking Tax
    at: town_hall
    shift: dusk
    people: the_count
    text: >-
      {who} has been assessed for sixty years' lurking, at the higher rate, with looming on top.
      The Count has the figure on a roll. "Unless," he says, "you can show that you were merely
      standing."
    ways:
      - label: Demonstrate standing
        by: [paperwork, muscle]
        difficulty: 8
        shows: proper
        win:
          text: It is the most innocent standing that the office has ever seen. There is a rebate.
          candy: 4
          regard: {the_count: 1}
        lose:
          text: A shadow falls across half of {who}'s face. Nobody can find what is casting it.
          candy: -3
      - label: Register as a charity
        by: guile
        difficulty: 8
        shows: sly
        win:
          text: "{who} now lurks on behalf of those who cannot."
          candy: 3
          set: charity
          regard: {mayor_gourdon: 1}
        lose: {text: "{who} is now a charity, and has to give it all away.", candy: -4}
      - label: Refuse, from behind a pillar
        by: fright
        difficulty: 8
        shows: wild
        win:
          text: >-
            It is such a fine lurk that the whole queue joins in. Soon there is nobody visible to
            tax.
          condition: {name: Folk Hero, bonus: {fright: 2}, lasts: evening}
          regard: {mayor_gourdon: -1, brenda: 1}
        lose: {text: He adds it to the bill., candy: -2, regard: {mayor_gourdon: -1}}
      - label: Declare a bank holiday
        spell: bank_holiday
        shows: wild
        win:
          text: The Count looks at the drizzle, thinks of the traffic, and signs the rebate instead.
          candy: 7
    improvised: {text: 'The file is marked "loitering", which is zero-rated.', candy: 2}
    ignored: {text: "It is taken at source. The source is {who}'s pocket.", candy: -3}

  statue:
    title: The Unknown Monster
    at: [town_hall, square]
    shift: dusk
    people: mayor_gourdon
    text: >-
      The Mayor is unveiling a statue in five minutes, and the money for it has been spent on the
      veil. He looks at {who}. He looks at the plinth. "It would only be until people lose
      interest," he says.
    ways:
      - label: Get up there and keep still
        by: [paperwork, muscle]
        difficulty: 8
        shows: proper
        win:
          text: >-
            The critics find it lifeless, and {who} is touched. People lose interest in four
            minutes.
          regard: {mayor_gourdon: 2}
          candy: 3
          set: was_statue
        lose:
          text: It is the pigeon that does it.
          condition: {name: Pigeoned, bonus: {charm: -1}}
          regard: {mayor_gourdon: -1}
      - label: Say that it is a statue of the Invisible Man
        by: [guile, charm]
        difficulty: 8
        shows: sly
        win:
          text: There is a hush. His widow says that they have got the ears exactly.
          regard: {mayor_gourdon: 2}
          candy: 2
          set: invisible_statue
        lose:
          text: The Invisible Man is there, and says that it is nothing like him.
          regard: {mayor_gourdon: -1}
      - label: Tell the crowd where the money went
        shows: honest
        then:
          text: >-
            They agree that it is a very good veil. It is left up, and becomes much loved. The Mayor
            does not forget.
          regard: {mayor_gourdon: -2, scoop_maggot: 2}
    improvised:
      text: Something is unveiled, and the band plays over the questions.
      regard: {mayor_gourdon: 1}
    ignored:
      text: He unveils the plinth, and says that it represents {who}'s contribution.
      regard: {mayor_gourdon: -1}

  jury:
    title: Twelve Angry Things
    at: town_hall
    shift: night
    people: judge_mildew
    text: >-
      {who} is pulled off the street to make up a jury. A black cat is accused of crossing
      somebody's path. The other eleven want a hanging and their supper, and all turn to look at
      {who}.
    ways:
      - label: Hold out for an acquittal
        by: [heart, fright]
        difficulty: 8
        shows: bold
        win:
          text: >-
            What if the path crossed the cat? One by one the hands go down. Word of this reaches a
            certain lair.
          regard: {mulligatawny_cat: 2}
          set: cat_acquitted
        lose: {text: "It is a hung jury. They start with {who}.", harm: 4}
      - label: Go through the evidence
        by: wits
        difficulty: 8
        shows: careful
        win:
          text: >-
            It is a white cat, and it has been up a chimney. The Judge says "not guilty" a moment
            before he is told.
          regard: {mulligatawny_cat: 1, judge_mildew: 1}
          candy: 2
        lose:
          text: The evidence is a ladder. {who} goes under it for a better look.
          condition: {name: Unlucky, bonus: {any: -1}}
      - label: Vote guilty, and claim for the supper
        shows: selfish
        then:
          text: >-
            The cat gets life. It says that it will take it out of the third one, which it was not
            using.
          candy: 4
          heal: 2
          regard: {mulligatawny_cat: -2}
    improvised:
      text: The case collapses. The cat walks free, in front of everybody.
      regard: {mulligatawny_cat: 1}
    ignored:
      text: >-
        {who} is fined for leaving, and the cat, on its way down, takes care to cross in front.
      condition: {name: Unlucky, bonus: {any: -1}}
      candy: -1

  new_skeleton:
    title: No Room in the Closet
    at: town_hall
    people: gerald
    text: >-
      The Mayor has done something new, and it has arrived: a huge young skeleton called
      Procurement. There is not room for four. Gerald has been put out on the landing, with his
      lamp.
    ways:
      - label: Help Gerald to seem more shocking
        by: [guile, charm]
        difficulty: 8
        shows: sly
        win:
          text: >-
            {who} gives him a fishnet stocking and a foreign stamp. He is hurried back in, and given
            the top shelf.
          regard: {gerald: 2}
        lose: {text: He is so shocking that a cleaner takes a broom to you both., harm: 2}
      - label: Ask what he actually did
        by: [heart, wits]
        difficulty: 9
        shows: honest
        win:
          text: He looks at his hands. In one of them, all this time, there has been a little torch.
          reveal: gerald
          regard: {gerald: 1}
        lose: {text: '"If you have to ask," he says, and rattles with hurt.', regard: {gerald: -1}}
      - label: Walk Procurement round to the Shriek
        shows: wild
        then:
          text: >-
            It makes page nine. Nobody can follow it. But there is room in the closet again, and the
            Mayor knows why.
          regard: {gerald: 1, scoop_maggot: 1, mayor_gourdon: -2}
          candy: 2
      - label: Take his place on the landing
        needs: {kind: skeleton}
        shows: sly
        then:
          text: The Mayor goes by, sees {who}, cannot remember what {who} was, and pays anyway.
          candy: 5
    improvised: {text: "Room is found. They breathe in, from habit.", regard: {gerald: 1}}
    ignored:
      text: Gerald stands on the landing all evening, in plain view, and nobody asks him a thing.
      regard: {gerald: -1}

  body_walks_out:
    title: Not Speaking
    at: pub
    people: mrs_noggin
    text: >-
      Mrs Noggin has fallen out with herself. The body has put on its coat and is feeling for the
      door. "Let her go," says the head, from the bar. "See how far she gets." Nobody is being
      served.
    ways:
      - label: Hear the body's side
        by: [heart, wits]
        difficulty: 8
        shows: kind
        win:
          text: >-
            It takes some mime. She does all the work, and it is always the head that gets the hats.
            A scarf is promised.
          regard: {mrs_noggin: 2}
          set: scarf
        lose: {text: '{who} guesses "two words, sounds like". The first word is a slap.', harm: 2}
      - label: Carry the head after her
        by: [agility, muscle]
        difficulty: 8
        shows: bold
        win:
          text: >-
            You catch her at the bus stop. "I've nobody," says the head, and hears it, and they both
            go to pieces. They tell you how they met.
          regard: {mrs_noggin: 1}
          reveal: mrs_noggin
        lose:
          text: "{who} trips. It is a strike, in the skittle alley, but she is not pleased."
          regard: {mrs_noggin: -2}
      - label: Get behind the bar while it lasts
        by: [guile, charm]
        difficulty: 7
        shows: selfish
        win:
          text: It is one for the customer and one for {who}, and the same with the change.
          candy: 5
          regard: {mrs_noggin: -1}
        lose:
          text: The head can still bite, and is right by the till.
          harm: 2
          regard: {mrs_noggin: -1}
    improvised:
      text: The coat comes off. Nothing is said, but the body does the head's hair.
      regard: {mrs_noggin: 1}
    ignored:
      text: >-
        The body comes back at closing time with a tattoo, and will not say where it has been. It
        cannot. {who} gets the blame.
      regard: {mrs_noggin: -1}

  quiz:
    title: Quiz Night
    at: pub
    shift: dusk
    text: >-
      It is the tie-break, and {who} is a team. The other team is a sphinx. She has won every week
      for three thousand years, and eats the runner-up.
    ways:
      - label: Know the answer
        by: wits
        difficulty: 9
        shows: honest
        win:
          text: It is "Man". It is always "Man". She only has the one, and nobody has liked to say.
          candy: 6
          set: beat_sphinx
        lose: {text: 'It was "Man". She is very nice about it, and chews thoroughly.', go: hell}
      - label: Query the wording
        by: paperwork
        difficulty: 8
        shows: proper
        win:
          text: >-
            Four legs in the morning? There is no morning. The question is void, and you split the
            meat tray.
          candy: 3
          give: sandwich
        lose: {text: "The quizmaster's decision is final, and is delivered with the bell.", harm: 2}
      - label: Ask her one back
        by: [guile, charm]
        difficulty: 8
        shows: sly
        win:
          text: >-
            "What have I got in my pocket?" She says that that is not a proper riddle, and is still
            saying it as {who} leaves with the prize.
          candy: 5
        lose:
          text: She knows what it is, and tells the whole pub.
          condition: {name: Exposed, bonus: {guile: -2}}
      - label: Know what you should have said
        spell: hindsight
        shows: sly
        win:
          text: >-
            "Oh, of course, Man," groans {who}, before the question. The sphinx asks for a stewards'
            inquiry.
          candy: 8
          set: beat_sphinx
    improvised: {text: The sphinx throws herself off a bar stool., candy: 4, set: beat_sphinx}
    ignored: {text: "{who} comes third, by default, and has to buy the crisps.", candy: -1}

  slayer:
    title: The Last of the Van Hoovens
    at: [pub, square]
    shift: night
    text: >-
      An old man in a wide hat puts a stake on the table, and then has to get his breath. He has
      hunted {who} for fifty years. He has the wrong monster, but he has come on two buses.
    ways:
      - label: Die for him, magnificently
        by: [charm, fright, guile]
        difficulty: 8
        shows: kind
        win:
          text: >-
            It takes ten minutes and three tables. "Rest now," he whispers, and leaves his things to
            the poor, which is {who}.
          candy: 4
          give: chains
          set: slain_kindly
        lose:
          text: He is stronger than he looks, and it is a real stake.
          go: hell
          set: slain_kindly
      - label: Break it to him gently
        by: heart
        difficulty: 8
        shows: honest
        win:
          text: >-
            He has known since 1931. But his wife likes him out of the house. You have a half
            together.
          heal: 3
          rumour: true
        lose:
          text: >-
            "That's just what you would say," he says, and throws the garlic. It is still in the
            jar.
          harm: 2
      - label: Give him the Baroness's address
        shows: selfish
        then:
          text: >-
            He shakes {who}'s hand, and pays for the information. She finds him on the lawn, and he
            is now in a basement flat.
          candy: 4
          regard: {baroness_nightshade: -1}
      - label: Wear the face that he is looking for
        spell: borrowed_face
        shows: kind
        win:
          text: >-
            "You," he breathes. He finds that he cannot do it. He only wanted to see it once more,
            and you talk about old times until his bus.
          candy: 5
          give: chains
    improvised: {text: "He crosses a name off a list, and asks when the last bus is.", candy: 2}
    ignored:
      text: He follows {who} about, at one mile an hour, shouting "Aha".
      condition: {name: Hunted, bonus: {guile: -2}}

  snake_tell:
    title: A Snake in the Grass
    at: pub
    shift: night
    people: snake_eyes
    text: >-
      One of Sal's snakes has slid along the bar to {who}. It is called Janice. It is sick of the
      other eight, and will tell {who} which bones are loaded, in return for a life of its own.
    ways:
      - label: Take the tip, and play
        by: [guile, wits]
        difficulty: 8
        shows: selfish
        win:
          text: >-
            {who} cleans up. Janice leaves in a taxi, gets four feet, and remembers that she is
            attached.
          candy: 7
          regard: {snake_eyes: -1}
        lose: {text: Janice does this every night. She is on ten per cent., candy: -3}
      - label: Have a word with Sal about her
        by: [heart, charm]
        difficulty: 8
        shows: kind
        win:
          text: Janice is to be a fringe, and have her own mirror.
          regard: {snake_eyes: 2}
          set: janice
        lose:
          text: It is never wise to tell a woman that her hair is unhappy.
          condition: {name: Petrified, bonus: {agility: -2}}
          regard: {snake_eyes: -1}
      - label: Look Sal in the eye and report it
        shows: bold
        then:
          text: >-
            She is so startled that her glasses slip right off. Nothing happens. You both notice.
          reveal: snake_eyes
          regard: {snake_eyes: -1}
    improvised:
      text: Janice goes back, on better terms. Sal owes you one.
      regard: {snake_eyes: 1}
    ignored: {text: "Janice takes it badly, and in the ankle.", harm: 2}

  under_bed_child:
    title: Something On Top of the Bed
    at: crescent
    shift: night
    text: >-
      The bogeyman at number 4 is out on the pavement in his dressing gown. He says that there is a
      child on top of his bed. He can hear it breathing. He knows that it is silly, but would {who}
      look?
    ways:
      - label: Go in and look
        by: [fright, heart]
        difficulty: 8
        shows: bold
        win:
          text: >-
            It is a pile of coats. {who} shows him twice, and leaves the light off, the way he likes
            it.
          candy: 3
          set: bogeyman_sleeps
        lose:
          text: >-
            It is a child. It is sticky, and it wants to know why. {who} gets out with most of a
            face.
          harm: 3
      - label: Explain that children do not exist
        by: [guile, wits]
        difficulty: 7
        shows: sly
        win:
          text: >-
            How could anything be that small and that loud? He laughs at himself, and gives {who}
            something for the trouble.
          candy: 3
        lose:
          text: From the upstairs window, a voice asks for a glass of water.
          condition: {name: Shaken, bonus: {fright: -2}}
      - label: Let him sleep under yours
        shows: kind
        then:
          text: He is a perfect guest, and takes hold of {who}'s ankle only once, to say goodnight.
          condition: {name: Well Slept, bonus: {any: 1}}
          set: bogeyman_lodger
    improvised: {text: "He goes back in, at a run, and dives under from a long way off.", candy: 2}
    ignored:
      text: He sits on your step all Night, asking if you heard that.
      condition: {name: No Sleep, bonus: {wits: -2}}

  washing_up:
    title: The Washing-Up
    at: crescent
    everyone: true
    text: >-
      Nobody at number 13 has done the washing-up for so long that it has developed a civilisation.
      An envoy is waiting on the draining board. They would like to discuss the tap.
    ways:
      - label: Sign a treaty
        by: [paperwork, charm]
        difficulty: 8
        shows: proper
        win:
          text: >-
            They get the sink, and you get one mug on alternate days. They pay tribute, in what was
            under the plates.
          candy: 4
          set: sink_treaty
        lose:
          text: A slip of the pen gives them the bathroom.
          condition: {name: Unwashed, bonus: {charm: -2}}
          set: sink_treaty
      - label: Appear to them as a god
        by: [fright, guile]
        difficulty: 8
        shows: wild
        win:
          text: "{who} parts the waters. There are offerings, and a schism by suppertime."
          candy: 5
          set: sink_god
        lose:
          text: They have just had an Enlightenment, and they have got as far as cannon.
          harm: 3
      - label: Do the washing-up
        by: [muscle, heart]
        difficulty: 8
        shows: honest
        win:
          text: >-
            It is over in twenty minutes. Their last poet is on the egg pan. Nobody else in the
            house notices.
          condition: {name: Martyr, bonus: {heart: 2}, lasts: evening}
          candy: 2
        lose:
          text: "{who} decides to leave them to soak. They enter a golden age of sail."
          condition: {name: Dishpan Hands, bonus: {agility: -2}}
    improvised: {text: "They build a ship out of the colander, and leave for the stars.", candy: 3}
    ignored: {text: They discover fire., harm: 2}

  cupboard_let:
    title: A Compact Studio
    at: crescent
    shift: dusk
    people: mr_smarm
    text: >-
      Mr Smarm is showing a young couple round {who}'s coat. {who} is in it. "Two pockets," he is
      saying, "and the lining could be knocked through."
    ways:
      - label: Claim to be a sitting tenant
        by: paperwork
        difficulty: 7
        shows: proper
        win:
          text: "{who} sits. He has to pay compensation, and looks at {who} with real respect."
          candy: 4
          regard: {mr_smarm: 1}
        lose:
          text: "{who} is given a month's notice, and a bill for wear to the elbows."
          candy: -2
      - label: Undercut him
        by: [guile, charm]
        difficulty: 8
        shows: selfish
        win:
          text: >-
            They take the left pocket, cash, no agent. They are very quiet, and have put up a shelf.
          candy: 6
          regard: {mr_smarm: -1}
          set: pocket_tenants
        lose:
          text: They know their rights, and {who} has to have the whole coat rewired.
          candy: -3
      - label: Ask why his toothbrush is in the pocket
        by: [wits, heart]
        difficulty: 9
        shows: honest
        win:
          text: The smile goes out, from left to right. He sends the couple to look at a hat.
          reveal: mr_smarm
        lose:
          text: '"It comes furnished," he says, without a flicker, and adds it to the inventory.'
          candy: -1
          regard: {mr_smarm: -1}
    improvised: {text: The couple decide to keep looking. They have heard of a glove., candy: 2}
    ignored:
      text: They take it. {who} may use the sleeves at weekends.
      condition: {name: Sublet, bonus: {agility: -1}}
      set: pocket_tenants

  seance:
    title: Is Anybody There?
    at: crescent
    people: tamsin
    text: >-
      Tamsin is holding a seance, to reach the other side. {who} lives on the other side, at number
      13, and can hear every word. The glass keeps dragging {who} across the room.
    ways:
      - label: Give her the full manifestation
        by: [fright, magic]
        difficulty: 8
        shows: wild
        win:
          text: >-
            Wind, ectoplasm, and the voice of an aunt. She says that it is the most seen she has
            ever felt.
          regard: {tamsin: 2}
          candy: 2
        lose:
          text: >-
            {who} comes through the table, and gets stuck at the hips. She puts a candle on top.
          harm: 2
      - label: Spell out a message about the bins
        by: [paperwork, wits]
        difficulty: 7
        shows: proper
        win:
          text: T-U-E-S-D-A-Y. She has it tattooed. More to the point, she puts them out.
          condition: {name: Vindicated, bonus: {any: 1}}
          regard: {tamsin: 1}
        lose:
          text: It takes an hour, and she reads it as "BEWARE THE NIBS".
          condition: {name: Worn Out, bonus: {muscle: -2}}
      - label: Knock on the door, and ask who she is trying to reach
        by: heart
        difficulty: 9
        shows: honest
        win:
          text: >-
            She switches off the microphone. "Anyone who knows how you tell your boyfriend," she
            says.
          reveal: tamsin
          regard: {tamsin: 1}
        lose:
          text: '"One knock for yes!" she cries, and does not open it.'
          condition: {name: Ghosted, bonus: {charm: -1}}
    improvised: {text: "The glass spells GOODNIGHT, firmly.", regard: {tamsin: 1}}
    ignored:
      text: She leaves the board off the hook. {who} is tugged at all evening.
      condition: {name: Summoned, bonus: {agility: -2}}

  last_bus:
    title: The Long Wait
    at: terminus
    people: the_dutchman
    text: >-
      The woman at the front of the queue has been putting her hand out to the Dutchman since 1740.
      It has stuck like that. Tonight she says quietly that she thinks she will walk, and a groan
      goes down the line. If she goes, it was all for nothing.
    ways:
      - label: Tell her to light a cigarette
        by: [magic, wits]
        difficulty: 8
        shows: sly
        win:
          text: >-
            It never fails. Three come at once, and in the confusion she is swept on to the middle
            one.
          candy: 4
          set: three_buses
        lose:
          text: She is very dry, after all this time, and {who} is holding the match.
          harm: 3
      - label: Throw her on as it passes
        by: muscle
        difficulty: 8
        shows: bold
        win:
          text: >-
            A perfect shot. Next time round she is at the window, mouthing that it is the wrong bus.
          regard: {the_dutchman: 2}
        lose:
          text: >-
            She has taken root. It is {who} who goes, and is put off at the swamp for having no
            ticket.
          go: swamp
      - label: Walk with her
        shows: [kind, honest]
        then:
          text: >-
            It is two hundred yards. Her tea is still on the table, and she gives {who} the cake.
          heal: 4
          regard: {the_dutchman: -1}
    improvised:
      text: She says that she will give it five more minutes.
      regard: {the_dutchman: 1}
    ignored:
      text: She goes, and everybody moves up one, and it turns out that {who} has joined.
      condition: {name: Footsore, bonus: {agility: -1}}

  unattended:
    title: An Unattended Package
    at: terminus
    text: >-
      Somebody has left a box on the bench. It is Greek, and very old, and has a label saying DO NOT
      OPEN, and under that, in another hand, AGAIN. Something small is knocking on the inside of the
      lid.
    notes: All the evils got out long ago. What is left is Hope, which nobody here has had.
    ways:
      - label: Open it
        by: [handiwork, muscle]
        difficulty: 7
        shows: bold
        win:
          text: >-
            It is Hope. It has been in there with nothing to read. It settles on {who}, who begins
            to feel that the bus may stop.
          condition: {name: Hopeful, bonus: {any: 1}, lasts: evening}
        lose:
          text: It is one last evil, that had been stuck to the bottom. It is the dry cough.
          condition: {name: Tickly, bonus: {guile: -2}}
      - label: Hand it in
        by: paperwork
        difficulty: 7
        shows: proper
        win:
          text: It goes on the shelf, between a grail and an umbrella. There is a reward.
          candy: 4
        lose:
          text: '"Did you pack it yourself?" {who} is taken into a small room, and unpacked.'
          harm: 2
      - label: Put a few things of your own in
        shows: [careful, selfish]
        then:
          text: >-
            {who} lifts the lid a crack, and posts in a bad knee, a grudge and the second verse of
            something. The knocking becomes indignant.
          cure: true
          heal: 3
    improvised:
      text: A flustered Greek lady comes back for it. She is always doing this.
      candy: 3
    ignored:
      text: It is destroyed in a controlled explosion, as is the bench, as is {who}'s hat.
      harm: 2

  brief_encounter:
    title: Something in Her Eye
    at: terminus
    shift: night
    text: >-
      A married cyclops has got a bit of grit in her eye, and a married doctor has taken it out,
      with a shovel. Now they are sitting in the tea stall being frightfully decent. It is their
      last four minutes, and {who} has the only other chair.
    ways:
      - label: Sit down, and talk about your feet
        shows: [selfish, proper]
        then:
          text: >-
            He lays a hand on her shoulder, and goes. Two marriages are saved, and {who} gets both
            the buns.
          heal: 5
      - label: Say what neither of them will
        by: [heart, fright]
        difficulty: 8
        shows: honest
        win:
          text: >-
            They are appalled. They agree that they could never see each other again after a scene
            like that, except on Thursdays.
          candy: 3
          set: brief
        lose:
          text: '"How kind," she says, and one tear falls. It is a gallon.'
          condition: {name: Dripped On, bonus: {charm: -1}}
      - label: Put the clock back
        by: [handiwork, guile]
        difficulty: 8
        shows: [kind, sly]
        win:
          text: They get another hour, and run out of things to say. Both thank {who}, separately.
          candy: 5
        lose:
          text: "{who} puts it forward. She has a handbag, and very little depth perception."
          harm: 3
    improvised: {text: "The piano music swells, and is asked to leave.", candy: 2}
    ignored:
      text: They part without a word. {who} cannot think why the sandwich tastes of salt.
      condition: {name: Choked Up, bonus: {fright: -2}}

  inspector:
    title: Tickets, Please
    at: terminus
    shift: dusk
    people: the_dutchman
    text: >-
      An inspector has come to give the Dutchman his test, which is overdue. It has gone well, and
      there is only the emergency stop. The inspector needs somebody to step out in front, and hands
      {who} a ball to run after.
    ways:
      - label: Step out
        by: [agility, muscle]
        difficulty: 9
        shows: bold
        win:
          text: >-
            He goes round {who}, on two wheels, by way of the roof. The inspector says that it is
            not stopping, but it is certainly an emergency, and passes him.
          regard: {the_dutchman: 2}
          candy: 3
        lose: {text: He sounds the horn beautifully., regard: {the_dutchman: 1}, go: hell}
      - label: Shout "It's the one in the middle!"
        by: [wits, fright]
        difficulty: 8
        shows: honest
        win:
          text: >-
            "The what?" he cries. "There are pedals?" But he is not ready, and goes round again.
          reveal: the_dutchman
        lose:
          text: He pulls the one in the middle. It is the anchor, and it lands by {who}, mostly.
          harm: 3
      - label: Run alongside with a bus stop
        by: [agility, guile]
        difficulty: 8
        shows: sly
        win:
          text: Relative to the stop, he has. The inspector has read Einstein, and has to allow it.
          regard: {the_dutchman: 2}
        lose: {text: "Relative to the lamp post, {who} has.", harm: 2}
    improvised: {text: "The inspector ticks the box, from a hedge.", regard: {the_dutchman: 1}}
    ignored: {text: "He fails, and must do another four hundred years.", regard: {the_dutchman: -1}}
