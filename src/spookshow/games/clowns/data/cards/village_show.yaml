format: 2
type: pack
game: clowns

cards:
  village_show:
    role: setting
    name: The village show
    backdrop: village_show
    titles: [Best in Show, 'If Wet, in the Crypt']
    words:
      marquee: Nether Wallow
      place: the showground
      lair: the big marquee
      tannoy: the public address
      staff: a parish councillor
      locals: villagers
    pitch: >-
      It is the hundredth Nether Wallow Show, and the committee has booked one clown, for
      the children. It should have read the part about his family.
    cast:
      - name: The Reverend Pru
        about: Has six parishes, and does them all by bicycle before lunch.
        abilities: {cool: 2, run: 3, brawl: 1, brains: 1}
        weakness: sees the good in everyone
        items: [bat]
      - name: Old Seth
        about: Has sat up with his marrow every night since June, armed.
        abilities: {cool: 2, run: 1, shoot: 3, brawl: 1}
        weakness: suspects everyone of being after the marrow
        items: [shotgun]
      - name: Mrs Banerjee
        about: Second in chutney for eleven years. Has nothing left to lose.
        abilities: {cool: 3, run: 1, brawl: 2, brains: 1}
        weakness: has to win
        items:
          - {name: jam pan, use: melee, damage_dice: 3}
      - name: Gemma
        about: The vet. Has had her arm in worse things than this.
        abilities: {cool: 2, run: 1, brawl: 2, brains: 2}
        weakness: anything with four legs
        items: [knife, medicine]
      - name: Tarquin
        about: Moved down from London in May. Is loving how authentic all this is.
        abilities: {cool: 1, run: 4, shoot: 1, brawl: 1}
        weakness: keeps looking for a signal
        items:
          - {name: artisan spade, use: melee, damage_dice: 3}
      - name: Brown Owl
        about: There is a badge for this. She wrote it.
        abilities: {cool: 2, run: 2, shoot: 2, brains: 1}
        weakness: cannot tell a lie
        items: [bow, bandages]
    endings:
      escape:
        title: Rain Stopped Play
        result: mixed
        text: >-
          You reach the bypass at dawn. Behind you, {villain} has the village, and will be
          on the parish council by spring. The local paper gives the show half a page. It
          says that numbers were up.

  tombola:
    role: opening
    when: {setting: village_show}
    scene:
      title: Declared Open
      text: >-
        Dusk, and the raffle is overrunning. On the far side of the field, a man has been
        pulling clowns out of the bran tub for twenty minutes, because he has paid for five
        goes and cannot get his arm back. They have closed the gate. They have eaten the man
        who does the parking.
      notes: >-
        The only other way out is the lane behind the big marquee. Nobody on the committee
        will admit that anything is wrong.
      objective: Get to the lane behind the big marquee.
      asides:
        needs:
          at_least: {xp: 1}
        text: >-
          After last time, {chooser} was told to get some country air, and avoid excitement.
      choices:
        - label: Have a go on the tombola
          check: {ability: cool, difficulty: 7}
          success:
            text: >-
              It ends in a five. {chooser} passes over the bath salts, and takes something
              given by the farm shop.
            effects: {do: give, who: chooser, item: machete}
          failure:
            text: '{chooser} reaches into the drum, and something in there shakes hands.'
            effects: {do: call, check: freak_out, who: chooser, modifier: 3}

  morris:
    role: fight
    when: {setting: village_show}
    way: Go past the morris dancers
    lure: >-
      On the green you can hear bells, and sticks hitting something softer than sticks.
    crowd: white_face
    scene:
      title: A Fertility Dance
      text: >-
        They have white faces, bells on their knees and a pig's bladder on a stick. It is
        some time before you are sure that these are not the usual ones. Then you see that
        the bladder is not a pig's, and that they are in step.
      notes: >-
        Three White Faces together can raise a din. No morris side has ever been known to
        ignore the opening of a bar.
      objective: Do not be asked to join in.
      foes: {kind: white_face, count: 2}
      reinforcements:
        text: Here comes the hobby horse. It is a good deal of a real one.
        foes: hobo
      scenery:
        - name: the test-your-strength mallet
          aim: hurt
          text: >-
            {who} brings it down on {target}'s foot. His nose goes up and rings the bell.
        - name: the maypole
          aim: hinder
          text: >-
            {who} skips round {target} with a ribbon, over and under. It is a lovely pattern.
      finds: [bat]
      fight:
        won:
          text: A tradition has died out. There is a little applause.
          go: next
        fled:
          text: You back away, smiling and looking at your watches, as people always have.
          go: next
        choices:
          - label: Shout that the beer tent is closing
            check: {ability: cool, difficulty: 10}
            success:
              text: >-
                {chooser} adds that there is one barrel left. The bells dwindle into the distance
                at astonishing speed.
              go: next

  cake_tent:
    role: fight
    when: {setting: village_show}
    way: Go through the cake tent
    lure: The cake tent is bulging on one side.
    crowd: fat
    scene:
      title: A Good Even Bake
      text: >-
        An enormous clown is going along the trestles, judging. He has had the sponges, the
        scones and the Under-Twelves' Decorated Biscuit. He has just had Mrs Hartley, and
        is writing on a little card that she was rather dry.
      notes: >-
        A Fat Clown sprays bile on whoever is in melee with it when it pops. The rock cakes
        have been entered every year since 1974, and are the same ones.
      objective: Avoid being placed.
      foes: [fat, hobo]
      reinforcements:
        text: The other judge has finished in Preserves.
        foes: fat
      scenery:
        - name: the rock cakes
          aim: hurt
          text: '{who} bowls one overarm. It goes through {target}, and is not marked.'
        - name: the treacle tart
          aim: hinder
          text: '{who} puts it where {target} is about to stand.'
      finds: [pie]
      fight:
        won:
          text: He has sunk in the middle. Somebody must have opened the door too soon.
          go: next
        fled:
          text: >-
            You go out under the side of the tent, each with a slice of something in a napkin.
          go: next
        choices:
          - label: Tell him that one of them is shop-bought
            check: {ability: brains, difficulty: 10}
            success:
              text: >-
                {chooser} says it quite quietly. The women who were hiding under the tables
                come out, and you do not stay to see the inquiry.
              go: next

  dog_show:
    role: fight
    when: {setting: village_show}
    way: Cross the dog ring
    lure: In the dog ring, someone is being told to sit.
    crowd: mime
    scene:
      title: Obedience
      text: >-
        The real dogs left an hour ago, having more sense. The mimes have brought their own,
        on stiff, empty leads. You are inclined to smile, until you see how high up the collars
        are. One of the mimes bends down, and unclips.
      notes: >-
        The mimes' attacks are the dogs. The agility course is the only way across, and has
        to be taken in order.
      objective: Get round the course.
      foes: {kind: mime, count: 2}
      reinforcements:
        text: A late entry is dragged into the ring on his stomach, by nothing.
        foes: mime
      scenery:
        - name: a string of sausages
          aim: hurt
          text: >-
            {who} hangs it round {target}'s neck. Nothing at all knocks him down and shakes
            him.
        - name: the canvas tunnel
          aim: hinder
          text: '{who} waits until {target} is in it, and ties a knot in each end.'
        - name: the see-saw
          aim: objective
          text: '{who} goes up one side and down the other, and is given a piece of cheese.'
      task:
        text: Get round the agility course
        successes: 3
        done:
          text: >-
            A clear round, in forty-one seconds. Somebody pins a rosette on you, and looks
            at your teeth.
          go: next
      fight:
        won:
          text: >-
            The leads go slack. Something that you cannot see licks your hand, and follows
            you for a bit.
          go: next
        fled:
          text: You throw a stick that is not there, and run the other way.
          go: next

  scarecrows:
    role: fight
    when: {setting: village_show}
    way: Take the scarecrow trail
    lure: The scarecrow trail has a good many more entries than it had at lunchtime.
    crowd: hobo
    scene:
      title: Highly Commended
      backdrop: pumpkin_patch
      text: >-
        Every year the village makes scarecrows, and stands them along the hedge. There is
        a policeman, a Beatle and a topical one. Then there are some in patched trousers,
        with stubble and sad mouths, which are much the best. A crow lands on one, and he
        eats it.
      notes: >-
        One of them keeps still until somebody has walked past. Tramp clowns come apart easily,
        and are terrified of being moved on.
      objective: Get along the hedge.
      foes:
        - hobo
        - {kind: hobo, hidden: true}
      reinforcements:
        text: The Beatle was one too.
        foes: hobo
      scenery:
        - name: the vintage baler
          aim: hurt
          text: >-
            {who} throws the lever. {target} comes out at the other end, oblong, and tied
            with string.
        - name: the electric fence
          aim: hinder
          text: '{who} asks {target} to hold this a moment.'
      finds:
        - {name: pitchfork, use: melee, damage_dice: 3}
      fight:
        won:
          text: You put them back on their poles. One of them goes on to come second.
          go: next
        fled:
          text: >-
            You go over the stile, and shut the gate behind you, because there is a code.
          go: next
        choices:
          - label: Put on the policeman's helmet
            check: {ability: cool, difficulty: 10}
            success:
              text: >-
                "Now then," says {chooser}, bending at the knees. They pick up their bundles
                and shuffle off towards the next parish.
              go: next

  bees:
    role: hazard
    when: {setting: village_show}
    way: Go by the beekeepers' stand
    lure: The beekeepers' stand is humming, a semitone higher than usual.
    scene:
      title: A Trick Flower
      text: >-
        A clown has been round all twelve hives, inviting the bees to smell his buttonhole.
        What is left of him is the size of a sofa. Half a million wet bees are now hanging
        over the path, and they have a description of someone with two legs.
      notes: >-
        Bees respect calm. They can also be smoked, and a full smoker is a fine thing to have.
      objective: Get past the bees.
      choices:
        - label: Walk through, very calmly
          check: {ability: cool, difficulty: 8}
          success:
            text: >-
              {chooser} leads you through at the pace of a funeral. You each wear a beard
              for a while, and then it leaves.
          failure:
            text: >-
              One goes up {chooser}'s trouser leg, and has a look round. It is a long way
              to the duck pond.
            effects: {do: harm, who: everyone, amount: 2}
          go: next
        - label: Talk a hive into a bucket
          check: {ability: brains, difficulty: 9}
          success:
            text: >-
              {chooser} finds the queen, explains the position, and puts on the lid. It buzzes
              like a promise.
            effects:
              do: give
              who: chooser
              item: {name: bucket of bees, use: explosive, damage_dice: 4}
          failure:
            text: '{chooser} finds the queen, by kneeling on her.'
            effects: {do: harm, who: chooser, amount: 5}
          go: next

  bouncy_castle:
    role: hazard
    when: {setting: village_show}
    way: Go over the bouncy castle
    lure: The bouncy castle has pulled up three of its four pegs.
    scene:
      title: Shoes Off
      text: >-
        The bouncy castle fills the only gap in the hedge. The clowns have connected it to
        the helium. It is straining at one last peg, with its turrets nodding, and you will
        have to go in at the front and out over the back wall before it leaves.
      notes: >-
        Bouncing across is quick. Holding the rope lets everyone else walk over, and leaves
        one person with the peg or with a long drop.
      objective: Get over the castle.
      weakness:
        text: >-
          It is a bouncy castle. Nobody can be blamed for anything on a bouncy castle.
        effects: {do: harm, who: chooser, amount: 2}
        then: >-
          {chooser} gives way to every instinct at once, six feet up, and something goes in
          the lower back.
      choices:
        - label: Bounce for it
          check: {ability: run, difficulty: 8}
          success:
            text: >-
              One, two, and over the battlements. {chooser} does a somersault, and will claim
              that it was meant.
          failure:
            text: You all land at once, and your heads meet at the top.
            effects: {do: harm, who: everyone, amount: 2}
          go: next
        - label: Hold it down for the others
          check: {ability: brawl, difficulty: 9}
          success:
            text: >-
              {chooser} holds on until everyone is over, and is left with a yard of iron peg.
              The castle is later seen over Belgium.
            effects:
              do: give
              who: chooser
              item: {name: iron peg, use: melee, damage_dice: 4}
          failure:
            text: '{chooser} lets go, after thinking about it for thirty feet.'
            effects: {do: harm, who: chooser, amount: 5}
          go: next

  grand_parade:
    role: peak
    when: {setting: village_show}
    way: Cross the main ring
    lure: >-
      In the main ring, the Grand Parade of Livestock has become a good deal faster.
    crowd: hobo
    scene:
      title: Supreme Champion
      text: >-
        Wallow Emperor the Ninth weighs a ton and a half, and has been shampooed. There is
        a rodeo clown on his back, facing the tail. Behind them come the sheep, the heavy
        horses and the Young Farmers, all being ridden. The gate on the far side is tied up
        with a farmer's knot.
      notes: >-
        The biggest fight before the end. The Rodeo Clown is hard to outrun. The bull has
        no quarrel with anyone on foot, and would like the gate open too.
      objective: Open the far gate.
      foes:
        - {name: Calamity Wayne, kind: rodeo}
        - hobo
      reinforcements:
        turn: 3
        text: >-
          The Carnival Queen's float comes round. That is not the Carnival Queen, though it
          is her hair.
        foes: white_face
      scenery:
        - name: the traction engine
          aim: hurt
          text: >-
            {who} lets off the brake. {target} has a quarter of an hour to get out of the
            way, and spends it doing a double take.
        - name: the muck spreader
          aim: hinder
          text: '{who} engages the drive. {target} will come up lovely in the spring.'
        - name: the sheep shears
          aim: objective
          text: '{who} gets through another nine turns of baler twine.'
      finds: [chainsaw]
      task:
        text: Undo the far gate
        successes: 4
        done:
          text: >-
            The gate swings. The whole parade goes through it and away over the hill, under
            a low branch, which collects the riders.
          go: next
      fight:
        won:
          text: >-
            The bull kneels on what is left, thoughtfully, and is given another rosette.
          go: next
        fled:
          text: You go out among the sheep, on all fours. You are counted, and dipped.
          go: next

  first_aid_tent:
    role: refuge
    when: {setting: village_show}
    scene:
      title: The First Aid Post
      text: >-
        Two volunteers in black uniforms have come to this show for thirty years, and have
        had one wasp sting. They look at you, and at the state of you, and one of them starts
        to cry with happiness. Across the grass, shadows are moving on the wall of the big
        marquee. There is time to do one thing.
      notes: >-
        The lull before the end. Everybody will be put in a sling, whatever is wrong with
        them.
      objective: Get your breath back.
      finds: [bandages]
      weakness:
        text: The volunteers ask, hopefully, whether you have any underlying conditions.
        effects: {do: harm, who: chooser, amount: 2}
        then: >-
          {chooser} shows them. They have never had one of those, and try the tourniquet.
      choices:
        - label: Let them do their worst
          text: >-
            You are bandaged, splinted and given sweet tea. They ask if they can take a photograph,
            for the newsletter.
          effects: {do: heal, who: everyone, amount: 3}
          go: next
        - label: Ask what they have confiscated
          check: {ability: cool, difficulty: 8}
          success:
            text: >-
              {chooser} signs for it. It was taken from a man who had come about the moles.
            effects:
              - {do: give, who: chooser, item: dynamite}
              - {do: give, who: chooser, item: shotgun}
          failure:
            text: >-
              They decide that {chooser} is delirious, and practise the thing for choking.
            effects: {do: harm, who: chooser, amount: 2}
          go: next

  the_lane:
    role: getaway
    when: {setting: village_show}
    scene:
      title: Passing Places
      text: >-
        You pile into somebody's Land Rover, with a sheepdog. The lane is one car wide, and
        the whole show is coming down it behind you, on stilts. Round the first bend is a
        tractor, doing six miles an hour. The only other way is the ford, where the depth
        post has gone under. This could kill somebody.
      notes: >-
        One roll for everyone. A failure may kill the wounded, so say so first. The sheepdog
        will be fine.
      objective: Get to the main road.
      choices:
        - label: Overtake on the bend
          check: {ability: cool, difficulty: 9}
          success:
            text: >-
              {chooser} goes by on two wheels, through the hedge. The farmer raises one finger
              from the wheel, and then stays in front of the clowns all the way to Ludlow.
          failure:
            text: >-
              There is another tractor. The sheepdog, who saw it coming, has already got out.
            effects: {do: harm, who: everyone, amount: 8}
          go: next
        - label: Work out where the ford is shallow
          check: {ability: brains, difficulty: 9}
          success:
            text: >-
              {chooser} aims at a duck that is standing up. Behind you, the stilts go in,
              and keep going.
          failure:
            text: >-
              The duck was swimming. You reach the far bank a mile downstream, by way of the
              mill. The sheepdog is there already.
            effects: {do: harm, who: everyone, amount: 8}
          go: next
