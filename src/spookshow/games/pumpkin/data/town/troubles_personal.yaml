# One for each question. It comes only to whoever is asking it, once they have had time to wonder.
# House.
troubles:
  kitten:
    title: Nobody Is Looking
    needs: {asking: nice, evening: 2}
    weight: 4
    text: >-
      There is a kitten in a puddle, in an empty street. It is not a demon, or a test, or anybody's
      uncle. It has a candy stuck to it. Whatever {who} does now, no one will ever know.
    ways:
      - label: Put it inside your coat
        shows: kind
        then:
          text: >-
            It is only to keep the puddle clear. For the rest of the evening {who} has to pass off
            the purring as a growl.
          condition: {name: Purring, bonus: {heart: 2, fright: -1}, lasts: evening}
          mark: kitten
      - label: Take the candy, and put the kitten back
        shows: selfish
        then:
          text: >-
            {who} even finds the same bit of puddle. There is a wonderful stillness, where the
            remorse would go.
          candy: 1
          condition: {name: Heartless, bonus: {guile: 2, fright: 1}, lasts: evening}
      - label: Find it a home, at a profit
        by: [guile, charm]
        difficulty: 8
        shows: [selfish, kind]
        win:
          text: >-
            A witch gives five for it, as a starter familiar. {who} only goes back twice, to check
            on the basket.
          candy: 5
        lose:
          text: >-
            Nobody is good enough for it. {who} turns down a duchess, and is out of pocket on fish.
          candy: -2
          mark: kitten
    improvised: {text: "The kitten is dry, and there are no witnesses.", candy: 1, heal: 3}
    ignored:
      text: It says "mew". It goes on saying it, in {who}'s head, in the small hours.
      condition: {name: Guilty, bonus: {heart: -2}}

  the_door:
    title: The Thing That You Are Afraid Of
    needs: {asking: under_bed, evening: 2}
    weight: 4
    text: >-
      A delivery ghoul has a crate for {who}. It is the thing that {who} has always been afraid of.
      It has been at the depot for years, as {who} is never in. It has air holes. He needs a
      signature.
    notes: Ask the player what they think is inside, and then let it be smaller.
    ways:
      - label: Open it
        by: [fright, heart, muscle]
        difficulty: 7
        shows: bold
        win:
          text: >-
            It is nearly all packing. At the bottom is something like a damp walnut, which has been
            dreading this too.
          condition: {name: Undaunted, bonus: {any: 1}, lasts: evening}
        lose:
          text: It is exactly as bad as {who} thought. In a way, it is nice to be right.
          harm: 3
      - label: Nail it down, and put a cloth over it
        by: [wits, muscle, paperwork]
        difficulty: 7
        shows: careful
        win:
          text: It makes a good table. Most people's furniture is something of the sort.
          condition: {name: Well Furnished, bonus: {wits: 2}, lasts: evening}
        lose:
          text: Something inside holds the nail steady for {who}.
          harm: 1
          condition: {name: Jumpy, bonus: {any: -1}}
      - label: Pay to have it delivered tomorrow
        price: 1
        shows: careful
        then:
          text: >-
            "Same as usual, then," he says. {who} feels years younger.
          heal: 3
          cure: true
    improvised: {text: It turns out to be for next door., candy: 2}
    ignored:
      text: He leaves it in a safe place. It is just behind {who}, wherever that is.
      condition: {name: Jumpy, bonus: {any: -1}}

  best_costume:
    title: Best Costume
    needs: {asking: mask, evening: 2}
    weight: 4
    text: >-
      {who} has walked through a fancy-dress party by mistake, and won. The judges love the ears.
      They have never seen such a cruel take-off of that sort of person. The prize will be handed
      over as soon as {who} unmasks.
    ways:
      - label: Explain that it does not come off
        by: [heart, fright]
        difficulty: 7
        shows: honest
        win:
          text: >-
            There is a dreadful pause. Then the runner-up, a thing with nine chins, says "Nor does
            mine." You split the prize, and go for chips.
          candy: 3
          heal: 3
        lose: {text: "They laugh, and three of them take hold and pull.", harm: 3}
      - label: Turn round, and turn back as somebody else
        by: [guile, charm]
        difficulty: 8
        shows: sly
        win:
          text: >-
            {who} only lets the eyebrows down. "Oh, it's you!" they all cry. {who} would love to
            know who.
          candy: 6
        lose:
          text: They prefer the mask, and ask {who} to put it back on.
          condition: {name: Seen Through, bonus: {charm: -2}}
      - label: Put on a better face, and take that off
        spell: borrowed_face
        shows: sly
        win: {text: Underneath is the winning one again. They give it second prize too., candy: 8}
    improvised: {text: "The prize is posted on, to The Occupier.", candy: 4}
    ignored:
      text: Next week the shops are full of it, in rubber.
      condition: {name: Mocked, bonus: {charm: -2}}

  rotary:
    title: Put Up for the Club
    needs: {asking: respectable, evening: 2}
    weight: 4
    text: >-
      {who} has been proposed for the Ancient Order of Nice Quiet Monsters. There is a tie. The
      interview is going well when, outside the window, the old crowd go by in a stolen bath, on
      fire, calling {who}'s name.
    ways:
      - label: Say "Dreadful. Do go on about the car park."
        by: [paperwork, charm]
        difficulty: 7
        shows: proper
        win:
          text: >-
            {who} is elected, and shown the handshake, which is an ordinary one. The sherry is
            warm. It is bliss.
          give: sash
          regard: {mayor_gourdon: 1}
        lose:
          text: It would have worked, but it is {who}'s bath, and has the name on.
          condition: {name: Blackballed, bonus: {paperwork: -2}}
      - label: Leave by the window
        by: [agility, muscle]
        difficulty: 7
        shows: wild
        win:
          text: >-
            {who} lands at the tap end. Looking back, there is the Treasurer, with one hand flat
            against what is left of the glass.
          condition: {name: Alight, bonus: {fright: 2, agility: 1}, lasts: evening}
        lose:
          text: It is double-glazed. They wait for {who} to slide down, and move to item four.
          harm: 3
    improvised: {text: "{who} is made a country member, and need never come.", candy: 3}
    ignored:
      text: The bath has gone, and so has the vacancy. {who} walks home between the two.
      condition: {name: Neither Nor, bonus: {charm: -1}}

  the_light:
    title: Go Towards the Light
    needs: {asking: unfinished, evening: 2}
    weight: 4
    text: >-
      A tunnel of light opens beside {who}, and a woman with a list leans out. They have had a
      cancellation. {who} can pass on tonight, if the unfinished business is finished. She has it
      down here as "return Maureen's dish".
    ways:
      - label: Take the dish round
        by: [heart, wits]
        difficulty: 7
        shows: kind
        win:
          text: >-
            Maureen had forgotten all about it, and has had nobody to talk to since the war. {who}
            comes away with a pie, in the dish.
          give: sandwich
          heal: 4
        lose:
          text: It is the wrong dish. That makes two.
          condition: {name: Burdened, bonus: {agility: -2}}
      - label: Ride the dish down the tower stairs
        by: [agility, fright]
        difficulty: 8
        shows: wild
        win:
          text: >-
            All 999. "Eternal rest," the woman is calling, somewhere behind, but {who} is already
            going up again.
          condition: {name: Exhilarated, bonus: {any: 1}, lasts: evening}
        lose: {text: The dish is fine., harm: 4}
      - label: Let somebody else have the cancellation
        shows: kind
        then:
          text: >-
            {who} fetches a very old ghost from the bus shelter, who has been ready since Agincourt.
            He leaves {who} his chains.
          give: chains
    improvised:
      text: She says that they will try again in a century, between eight and one.
      candy: 2
    ignored:
      text: She leaves it on. It is like being followed by a fridge.
      condition: {name: Well Lit, bonus: {guile: -2}}

  the_ball:
    title: Somebody Has Thrown a Ball
    needs: {asking: good_dog, evening: 2}
    weight: 4
    text: >-
      The old pack has come down from the forest, grey and terrible, to ask {who} to run with them.
      Their leader is just reaching the part about the blood of the elk when a child, across the
      road, throws a ball. It bounces. It bounces again.
    ways:
      - label: BALL
        by: agility
        difficulty: 7
        shows: proper
        win:
          text: >-
            {who} takes it out of the air, and brings it back, and is told something. There is a
            silence. The leader asks, gruffly, if the child is going to do it again.
          condition: {name: Good Dog, bonus: {any: 1}, lasts: evening}
        lose:
          text: The child still has it. The child had it all along. {who} will never trust again.
          condition: {name: Betrayed, bonus: {wits: -2}}
      - label: Keep your eyes on the leader, and howl
        by: [fright, muscle]
        difficulty: 8
        shows: wild
        win:
          text: >-
            It comes up from the feet. You run all four sides of the world, and bring down a bin.
          condition: {name: Red in Tooth, bonus: {fright: 2, muscle: 1}, lasts: evening}
          heal: 3
        lose:
          text: It comes out with a squeak in it. {who} has, somehow, already got the ball.
          condition: {name: Mortified, bonus: {any: -1}}
    improvised:
      text: The pack goes home, saying that town has changed {who}. One has the ball.
      candy: 2
    ignored:
      text: It rolls to a stop under a hedge. {who} will know exactly where it is, for ever.
      condition: {name: Distracted, bonus: {wits: -2}}

  threshold:
    title: On the Step
    needs: {asking: invited, evening: 2}
    weight: 4
    text: >-
      There is a party, and the door is wide open. "Oh, it's you," says the host, and "there you
      are", and "well, well", and goes off to see to the sausage rolls. None of it is technically an
      invitation. It is starting to rain.
    ways:
      - label: Stay on the step, and take people's coats
        by: [heart, charm]
        difficulty: 7
        shows: kind
        win:
          text: >-
            One guest stops for a chat, and then another. By eleven the whole party is in the porch,
            and the host is asking if he may come out.
          condition: {name: Life and Soul, bonus: {charm: 2}, lasts: evening}
          heal: 3
        lose:
          text: By midnight {who} is a heap of wet coats, and a couple are lying on it.
          condition: {name: Dripped On, bonus: {charm: -1}}
          harm: 1
      - label: Get him to say it by accident
        by: [guile, wits]
        difficulty: 8
        shows: selfish
        win:
          text: >-
            "What sizes do those sausage rolls come in?" "Come in?" "Thank you." {who} has the
            buffet, and a bit of the host.
          heal: 6
          candy: 3
        lose:
          text: '"Come off it," he says, and {who} has to. It is a high step.'
          harm: 2
      - label: Go to the shop, and come back with a bottle
        price: 2
        shows: kind
        then:
          text: >-
            "What are you standing out there for?" he says. He had just assumed that {who} knew. It
            has been like that at every door for three hundred years.
          condition: {name: Welcome, bonus: {any: 1}, lasts: evening}
    improvised: {text: "A sausage roll is passed out, on a shovel.", heal: 3}
    ignored:
      text: '"Was that somebody?" says a voice, as {who} goes down the path.'
      condition: {name: Left Out, bonus: {charm: -2}}

  christening:
    title: Not Invited to the Christening
    needs: {asking: wicked, evening: 2}
    weight: 4
    text: >-
      There is a royal christening, and {who} has pointedly not been asked. Everyone is waiting.
      They have left a window open, and put the spindles out. It is a long way, there will be
      stairs, and {who} has just got comfortable.
    ways:
      - label: Go, and make an entrance
        by: [magic, fright]
        difficulty: 8
        shows: selfish
        win:
          text: >-
            Green fire! The child shall never find the end of the sticky tape! The queen swoons, and
            whispers that there is an envelope on the hall table.
          candy: 6
        lose:
          text: >-
            {who} gets as far as "a hundred years' sleep", and it sounds so nice that it goes off
            early.
          condition: {name: Drowsy, bonus: {wits: -2}}
      - label: Send a card
        price: 1
        shows: careful
        then:
          text: >-
            "Thinking of you at this time, with menace." {who} has an egg, and is in bed by the
            second chapter.
          heal: 5
          cure: true
      - label: Curse it from here, through the wall
        by: [wits, guile]
        difficulty: 9
        shows: [careful, selfish]
        win:
          text: The child will be slightly left-handed. {who} did not even put down the cup.
          condition: {name: Still Got It, bonus: {magic: 2}, lasts: evening}
        lose: {text: It gets the wall. The wall will marry a swineherd., harm: 2}
    improvised: {text: "The palace sends round some cake, with a hurt note.", heal: 3}
    ignored:
      text: They get somebody younger. She is said to have been marvellous.
      condition: {name: Past It, bonus: {magic: -1, fright: -1}}

  previous_owner:
    title: The Previous Owner
    needs: {asking: parts, evening: 2}
    weight: 4
    text: >-
      A widow stops dead in front of {who}. That is her Arthur's left arm. She would know it
      anywhere. She does not want it back, but she wonders if it might come to tea on Sundays,
      without the rest.
    ways:
      - label: Say that it is with you now, and has changed
        by: [fright, heart]
        difficulty: 8
        shows: bold
        win:
          text: >-
            It does a thing with its fingers that Arthur never could. She watches, and says that she
            is glad that it has got on.
          condition: {name: All of a Piece, bonus: {any: 1}, lasts: evening}
        lose:
          text: The arm has already gone round her waist. {who} has to go to tea, and face the wall.
          condition: {name: Gooseberry, bonus: {charm: -2}}
      - label: Ask her what it was like
        shows: honest
        then:
          text: >-
            It won a cup for darts, and once held an umbrella over her all the way from the coast.
            {who} had always wondered why it goes up when it rains.
          condition: {name: Good Arm, bonus: {agility: 2}, lasts: evening}
      - label: Get in touch with all the other families
        by: [paperwork, wits]
        difficulty: 8
        shows: honest
        win:
          text: Sixty come. There is a group photograph, of {who}, and every aunt has brought money.
          candy: 6
        lose: {text: The knees turn out to be from opposite sides of a feud., harm: 3}
    improvised: {text: "She does up its cuff, and lets it go.", heal: 3}
    ignored:
      text: It waves to her all the way down the street, and then will not speak to {who}.
      condition: {name: One Arm Sulking, bonus: {muscle: -2}}

  vacancy:
    title: Vacant Possession
    needs: {asking: hollow, evening: 2}
    weight: 4
    text: >-
      A dormouse in a travelling coat has knocked on {who}, and listened to the echo. She has six
      children and the frost is coming. She understands that there is nobody living there at
      present.
    ways:
      - label: Let them in
        shows: kind
        then:
          text: >-
            There is some dragging of furniture. Then a small voice calls up that there is a light
            on in here already, and should she leave it?
          condition: {name: Lived In, bonus: {heart: 2}, lasts: evening}
          mark: dormice
      - label: Say that it is all let, to a large and sensitive soul
        by: [guile, charm]
        difficulty: 7
        shows: sly
        win:
          text: >-
            {who} does the soul's voice, from the back. She apologises. The space goes to a smuggler
            instead, by the hour.
          candy: 5
        lose:
          text: The echo says "liar, liar, liar".
          condition: {name: Found Out, bonus: {guile: -2}}
      - label: Ask her to go in and tell you what she sees
        by: [heart, wits]
        difficulty: 8
        shows: kind
        win:
          text: >-
            She is gone for some time. She says that it is bigger than it looks, and somebody has
            kept all the birthday cards.
          condition: {name: Deep, bonus: {any: 1}, lasts: evening}
        lose:
          text: She comes out quickly, and says that they will try the drain.
          condition: {name: Existential, bonus: {any: -1}}
    improvised: {text: "They take a boot instead, and send a change-of-address card.", candy: 2}
    ignored:
      text: They move in anyway, round the back. The eldest is learning the drums.
      condition: {name: Rattling, bonus: {guile: -2}}

  master_out:
    title: The Master Is Indisposed
    needs: {asking: henchman, evening: 2}
    weight: 4
    text: >-
      A mad scientist runs up, gives {who} a lever to hold, cries "When I say now!" and is hit by
      the butcher's van. The storm is at its height. The machine is humming. The United Nations is
      on the telephone, and wants to know the demands.
    ways:
      - label: Wait for him to say now
        by: [paperwork, muscle]
        difficulty: 7
        shows: proper
        win:
          text: >-
            He is back from Hell in three hours, and {who} has not moved. "Now," he says, with a
            catch in his voice. It makes toast. He has never had such staff.
          candy: 5
        lose:
          text: Somebody going by says "now then". It was not ready.
          harm: 4
      - label: Pick up the telephone
        by: [fright, guile]
        difficulty: 8
        shows: bold
        win:
          text: >-
            {who} demands seven candy and a day off. They give in at once. It is only afterwards
            that {who} thinks of eight.
          candy: 7
        lose:
          text: '{who} says "I''m afraid that he''s not here, can I take a message?"'
          condition: {name: Underling, bonus: {fright: -2}}
    improvised: {text: "The storm moves off. {who} keeps the lever, and sells it.", candy: 3}
    ignored:
      text: The lever, let go, goes to a setting marked ASSISTANT.
      condition: {name: Hunched, bonus: {agility: -2}}

  directions:
    title: Are You From Round Here?
    needs: {asking: belong, evening: 2}
    weight: 4
    text: >-
      Something has just got off the bus with a cardboard suitcase and scorch marks. It has been
      chased out of four villages. It asks {who} whether this is a good place, and how long it takes
      before you feel that you live here.
    ways:
      - label: Tell it which night the bins go out
        by: [paperwork, wits]
        difficulty: 7
        shows: proper
        win:
          text: >-
            And which baker to avoid, and not to sit in Mr Pall's seat. {who} goes on for an hour,
            and had no idea that there was so much of it in there.
          condition: {name: Local, bonus: {paperwork: 2, charm: 1}, lasts: evening}
        lose:
          text: It is Wednesdays. It has always been Wednesdays. That explains the looks.
          condition: {name: Incomer, bonus: {charm: -2}}
      - label: Say that you will let it know
        shows: honest
        then:
          text: >-
            "Oh, good," it says. "I thought that it was going to be just me." You carry the suitcase
            between you. It is empty, and it is the company that is wanted.
          heal: 4
          cure: true
      - label: Say that it is your town, and show it round
        by: [fright, charm]
        difficulty: 8
        shows: wild
        win:
          text: >-
            {who} renames several streets on the way. It tells other newcomers, and two of the names
            stick.
          candy: 4
        lose: {text: The tour is overheard by a Queen., harm: 2, regard: {queen_knuckles: -1}}
    improvised:
      text: It takes off its hat, which it had not meant to do until it was sure.
      heal: 3
    ignored:
      text: It asks somebody else. Within the hour it is on a committee, and nods coolly to {who}.
      condition: {name: Incomer, bonus: {charm: -2}}

  say_when:
    title: Say When
    needs: {asking: enough, evening: 2}
    weight: 4
    text: >-
      A genie in a waiter's jacket has appeared at {who}'s elbow with a sack, and begun pouring
      candy into {who}'s hands. "Say when," he says. Behind him are several large, smooth heaps,
      with shoes sticking out.
    ways:
      - label: When
        shows: careful
        then:
          text: >-
            He stops, and stares. In four thousand years it is the first time that he has heard the
            word. He asks if he pronounces it properly.
          candy: 3
          condition: {name: Content, bonus: {heart: 1, wits: 1}, lasts: evening}
      - label: In a moment
        by: [muscle, agility]
        difficulty: 7
        shows: selfish
        win: {text: "{who} says it through a straw, and crawls out with what has stuck.", candy: 7}
        lose: {text: It is hard to say with a full mouth., harm: 4, candy: 2}
      - label: Go and get a wheelbarrow
        by: [wits, guile]
        difficulty: 10
        shows: selfish
        win:
          text: The sack runs out. It is the most that {who} has ever had, and it looks a bit small.
          candy: 14
        lose: {text: They are a good pair of shoes., go: hell}
    improvised: {text: "He says \"very good\", and offers black pepper.", candy: 5}
    ignored:
      text: He follows, pouring, just behind. {who} can hear other people picking it up.
      condition: {name: Rueful, bonus: {wits: -1}}
