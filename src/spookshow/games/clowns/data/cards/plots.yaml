format: 2
type: pack
game: clowns

cards:
  wedding:
    role: plot
    star: auguste
    titles:
      - Bride of {marquee}
      - Something Borrowed, Something Chewed
      - Forever Hold Your Pieces
    words:
      villain: [the Widow Twinkle, Miss Havisham-Bang, Dolly Confetti]
    pitch: And {villain} is getting married tonight. She has not yet decided to whom.
    endings:
      triumph:
        title: Annulled
        result: win
        text: >-
          The organ runs down. All over {place}, clowns take off their carnations, say that
          they never thought it would last, and drop dead. You each take a slice of cake,
          in a little box. On the way home, something drops out of the sky, and without thinking,
          one of you catches it.
      wipeout:
        title: The Happy Couple
        result: loss
        text: >-
          In the end she cannot choose, and has all of you. It is a lovely service. You are
          in every one of the photographs, and if you look closely you can see the sticks.
    adds:
      escape:
        text: >-
          A piece of cake comes for you in the post, in a little box. It is from the wedding.
          It is, you realise, from the groom.
      opening:
        text: >-
          An organ starts up on {tannoy}. A card is pushed into your hand, with a silver edge
          and a bite out of it. {Villain} requests the pleasure of your company in {lair},
          at her forty-first wedding. The space for the other name has been left blank.

  bouquet:
    role: omen
    when: {plot: wedding}
    scene:
      title: Who Is Next
      text: >-
        Some {locals} are standing in a huddle, with their hands in their armpits. A bouquet
        comes sailing out of the dark. They all know better, but {staff} used to keep wicket.
        "Oh no," he says, looking at it. A great deal of lace goes by, and he is gone. A little
        later there are bells, and a crunch.
      notes: >-
        Whoever catches the bouquet of {villain} is next. She has eaten forty husbands, but
        the first got away, so none of the others was legal. Her album gives that away, and
        so do her bridesmaids.
      objective: Keep your hands in your pockets.
      calls: {check: freak_out, modifier: 5}
      choices:
        - label: Look through the album that she dropped
          check: {ability: brains, difficulty: 8}
          success:
            text: >-
              Forty weddings, and thirty-nine funerals. {chooser} counts again. The first
              one, Derek, went out of the vestry window, and is alive in Swindon. She is still
              married.
            set: knows_secret
          failure:
            text: '{chooser} turns over, and it is the honeymoon.'
            effects: {do: call, check: freak_out, who: chooser, modifier: 2}

  bridesmaids:
    role: henchmen
    when: {plot: wedding}
    way: Follow the trail of pink feathers
    lure: A trail of pink feathers leads off towards some shrieking.
    crowd: white_face
    scene:
      title: Always the Bridesmaid
      text: >-
        They have done this forty times, in the same peach satin, and it has not been let
        out once. They have L-plates, a bucket of something blue and an inflatable man, who
        on a closer look is not inflatable. "It's the STRIPPERS," one of them screams.
      notes: >-
        The bridesmaids hate the bride, and know about Derek. Anyone who beats them or wins
        them over learns it. Three White Faces together can raise a din.
      objective: Keep your clothes on.
      foes:
        - {name: The Maid of Honour, kind: white_face}
        - white_face
      reinforcements:
        text: The bride's mother has arrived, under a hat.
        foes: fat
      scenery:
        - name: a magnum of prosecco
          aim: hurt
          text: >-
            {who} gives it a shake, and points it. The cork goes in at {target}'s ear and
            stays.
        - name: a karaoke machine
          aim: hinder
          text: >-
            {who} puts on the one about surviving. {target} is helpless until the end of it.
      finds: [booze]
      fight:
        won:
          text: >-
            "It's not even legal," says the last one, going under. "She never divorced Derek."
          set: knows_secret
          go: next
        fled:
          text: You say that you have left your truncheons in the van.
          go: next
        choices:
          - label: Tell them that peach is not their colour
            check: {ability: cool, difficulty: 10}
            success:
              text: >-
                "She CHOSE it," they howl, and it all comes out, on {chooser}'s shoulder.
                The first husband is alive. He is called Derek. She is still married.
              set: knows_secret
              go: next

  ceremony:
    role: showdown
    when: {plot: wedding}
    crowd: white_face
    scene:
      title: Dearly Beloved
      text: >-
        There are white ribbons all over {lair}, and an usher asks whether you are bride or
        food. At the end of the aisle stands {villain}, nine feet tall in the veil, with forty
        rings on one finger. She turns her back. She bends her knees. She is going to throw
        it.
      notes: >-
        She taunts by comparing people with her late husbands. Wrecking the wedding beats
        her. From the second turn, when the vicar asks, so does the news about Derek. The
        way out is behind the altar.
      objective: Stop the wedding, or get out through the vestry.
      foes:
        - {name: '{Villain}', kind: auguste}
        - white_face
      reinforcements:
        turn: 2
        text: >-
          The bouquet comes down, and {chooser} has caught it. A vicar with a revolving collar
          bobs up, and asks if anyone knows of any just cause.
        set: big_finish
        effects: {do: call, check: freak_out, who: chooser, modifier: 3}
        foes: hobo
      scenery:
        - name: the nine-tier cake
          aim: hurt
          text: >-
            {who} kicks out a pillar. It is fruit cake, and {target} gets all four hundredweight.
        - name: the red carpet
          aim: hinder
          text: >-
            {who} gives it a tug, and {target} goes up the aisle a second time, on the back
            of the head.
        - name: the seating plan
          aim: objective
          text: '{who} swaps two cards. Fighting breaks out at once on table six.'
      task:
        text: Ruin the wedding
        successes: 5
        done:
          text: >-
            The cake is down, the families are fighting, and somebody has started a speech.
            "This is the worst one YET," sobs {villain}, and cries so hard that she dissolves.
          go: triumph
      fight:
        won:
          text: Death does you part.
          go: triumph
        fled:
          text: You go out through the vestry window. There is a groove worn in the sill.
          go: next
        choices:
          - label: Stand up and say "Derek"
            needs:
              flag: [knows_secret, big_finish]
            check: {ability: cool, difficulty: 9}
            success:
              text: >-
                "Of Swindon," adds {chooser}. The vicar shuts his book. Forty rings drop off,
                one by one, and it turns out that they were all that was holding her together.
              go: triumph

  birthday:
    role: plot
    star: bumbling
    titles: ['The Beast of {marquee} Is Six', Many Unhappy Returns, Musical Graves]
    words:
      villain: [Little Lord Bonbon, Baby Buster, Master Tantrum]
    pitch: >-
      And it is the birthday of {villain}, who is six, and has been since 1931. Everyone has
      to play.
    endings:
      triumph:
        title: Thank You for Having Me
        result: win
        text: >-
          The clowns go quiet, and start looking for their coats. On the way out there is
          a row of party bags, and one has your name on it. Inside are a balloon, a slice
          of cake in a napkin, and a card. It is for next year.
      wipeout:
        title: Sleeping Lions
        result: loss
        text: >-
          The last game is the one where you all lie on the floor, and whoever moves is out.
          {Villain} watches closely for three days. It is the first time that he has ever
          lost.
    adds:
      escape:
        text: >-
          You get a thank-you letter, in crayon. It says that you left before the end, so
          it does not count, and he is having it again.
      opening:
        text: >-
          There is some heavy breathing on {tannoy}. "It's my BIRTHDAY," says a voice like
          a cement mixer. "I'm {villain} and I'm SIX. It's in {lair} and you've all got to
          come, and nobody's going home until I've WON."

  pass_the_parcel:
    role: omen
    when: {plot: birthday}
    scene:
      title: When the Music Stops
      text: >-
        Some {locals} are sitting in a ring, in paper hats, passing a parcel very quickly.
        It used to be {staff}. The music stops. Something huge in a sailor suit reaches in
        from the dark, takes the parcel and the woman holding it, and says "I won AGAIN."
        The music starts.
      notes: >-
        {Villain} plays party games for keeps, and always wins. He has stayed six by never
        blowing out his candles. The cards give that away, and so do his guests.
      objective: Do not sit down.
      calls: {check: freak_out, modifier: 5}
      choices:
        - label: Read his birthday cards
          check: {ability: brains, difficulty: 8}
          success:
            text: >-
              They all have a 6 on. The oldest says "Mummy says you may stay up until the
              candles are out." {chooser} looks at the date. He has never blown them out.
            set: knows_secret
          failure:
            text: >-
              {chooser} opens one with a badge in it, and the badge is still attached to someone.
            effects: {do: call, check: freak_out, who: chooser, modifier: 2}

  musical_chairs:
    role: henchmen
    when: {plot: birthday}
    way: Follow the balloons
    lure: >-
      Somebody has tied balloons along the other way, to show where the party is.
    crowd: hobo
    scene:
      title: One Chair Short
      text: >-
        His little friends are trudging round a row of chairs. They were six too, when they
        came. They have grey stubble and ninety years of jelly down their fronts, and nobody
        has ever been to collect them. They count you, and count the chairs, and take out
        their cutlery.
      notes: >-
        The guests only want to go home, and know about the candles. Anyone who beats them
        or sends them home learns it.
      objective: Do not be out.
      foes: {kind: hobo, count: 2}
      reinforcements:
        text: There is always one who has stayed by the sausage rolls.
        foes: fat
      scenery:
        - name: the donkey's tail
          aim: hurt
          text: >-
            {who} does not even put on the blindfold. It is a nine-inch pin, and {target}
            is not a donkey.
        - name: the last chair
          aim: hinder
          text: >-
            {who} moves it six inches, just as {target} is sitting down. The old ones are
            the best.
      finds:
        - {name: piñata stick, use: melee, damage_dice: 4}
      fight:
        won:
          text: >-
            "Is it home time?" whispers the last one. "Has somebody blown out his candles?
            That's all it takes."
          set: knows_secret
          go: next
        fled:
          text: >-
            You say that it is hide and seek now, and that they are to count to a million.
          go: next
        choices:
          - label: Say that their mothers are here
            check: {ability: cool, difficulty: 10}
            success:
              text: >-
                They stampede for the door. One turns back, and tugs {chooser}'s sleeve. "Blow
                out his candles," he says. "Then he has to go to bed."
              set: knows_secret
              go: next

  party:
    role: showdown
    when: {plot: birthday}
    crowd: hobo
    scene:
      title: Make a Wish
      text: >-
        There are paper chains all over {lair}, and they are not paper. {Villain} sits on
        the floor in the middle, with his head against the roof. Before him is a cake with
        six candles, as thick as drainpipes from all the topping up. "You're LATE," he says.
        "What did you get me?" He looks at your legs. "Is it THOSE?"
      notes: >-
        He is hurt only by a 6, and hits twice as hard. He can be worn out with games. From
        the second turn, when the singing starts, the candles are in reach. The way out is
        behind the presents.
      objective: Put him to bed, or get out past the presents.
      foes:
        - {name: '{Villain}', kind: bumbling}
        - hobo
      reinforcements:
        turn: 2
        text: >-
          "MUSICAL STATUES," he roars, and {chooser} wobbles, and is flicked across the room.
          Then Nanny dims the lights, and everyone starts to sing.
        set: big_finish
        effects: {do: harm, who: chooser, amount: 2}
        foes: white_face
      scenery:
        - name: a heap of plastic bricks
          aim: hurt
          text: '{who} scatters them. {target} has taken his shoes off.'
        - name: the jelly
          aim: hinder
          text: >-
            {who} tips it over {target}. It is lime, and has been setting since the war.
        - name: a vat of orange squash
          aim: objective
          text: >-
            {who} lets him have it undiluted. He runs up the wall, twice, and begins to flag.
      task:
        text: Get him overtired
        successes: 5
        done:
          text: >-
            "I'm NOT tired," says {villain}, "I'm NOT, I'm," and goes over like a chimney,
            with his thumb in his mouth, on top of most of his guests.
          go: triumph
      fight:
        won:
          text: It was always going to end in tears.
          go: triumph
        fled:
          text: >-
            You say that you have another party to go to. The scream takes the roof off.
          go: next
        choices:
          - label: Blow out his candles
            needs:
              flag: [knows_secret, big_finish]
            check: {ability: run, difficulty: 9}
            success:
              text: >-
                {chooser} gets there first. In the smoke, {villain} turns seven, and eight,
                and fifty, and takes a brief interest in the cricket, and is dust.
              go: triumph

  box:
    role: plot
    star: mime
    titles: ['The Silence of {marquee}', The Walls Are Not Closing In, Dumb Show]
    words:
      villain: [Monsieur Rien, the Great Pianissimo, Marcel Morose]
    pitch: >-
      And {villain}, the greatest mime who ever died, has put the whole place in a box. It
      is getting smaller.
    endings:
      triumph:
        title: Outside the Box
        result: win
        text: >-
          There is a pop in your ears, and a breeze, and several hundred birds slide off the
          top of nothing and fly away. You leave {place} with your hands in front of you,
          just in case. You will go through doors like that for the rest of your lives.
      wipeout:
        title: Actual Size
        result: loss
        text: >-
          By breakfast time, {place} and everyone in it make a cube about an inch across.
          {Villain} picks it up, drops it into a cup of coffee that is not there, and stirs.
    adds:
      escape:
        text: >-
          You never quite lose the habit of feeling the air in front of you. One day, in your
          own kitchen, it is there.
      opening:
        text: >-
          Somebody taps on {tannoy}, and says nothing, with enormous authority. High above
          you, a bird hits the empty air and slides down it. A card is going round: {villain}
          presents "The Box". One night only, in {lair}, and closing gradually.

  the_wall:
    role: omen
    when: {plot: box}
    scene:
      title: Nothing in the Way
      text: >-
        A row of {locals} are pressed flat against thin air, and being slid slowly towards
        you, with a squeak. Beyond them stands a thin man with a painted tear. He notices
        {staff} creeping up on him. He sighs, winds a handle, looks up, and steps aside. Nothing
        falls on the poor man, and it is clearly a safe.
      notes: >-
        Whatever {villain} mimes is real, so long as he never makes a sound. He has a terrible
        corn on his left foot. His tracks give that away, and so do his pupils.
      objective: Keep ahead of the wall.
      calls: {check: freak_out, modifier: 5}
      choices:
        - label: Study his footprints
          check: {ability: brains, difficulty: 8}
          success:
            text: >-
              He is favouring the left. {chooser} finds a corn plaster, extra large. Sixty
              years without a sound, and all that time he has been one stamp away.
            set: knows_secret
          failure:
            text: '{chooser} follows them, head down, and finds where he left the rake.'
            effects: {do: harm, who: chooser, amount: 2}

  mime_school:
    role: henchmen
    when: {plot: box}
    way: Go towards the silence
    lure: The other way is so quiet that your ears ache.
    crowd: mime
    scene:
      title: The Removal Men
      text: >-
        His pupils are bringing in more wall. They carry it between them in big sheets, stepping
        carefully, and you can tell where it is only by the flies. They set down a piece behind
        you, and another on each side. One of them goes back for the lid.
      notes: >-
        The pupils know about the master's corn. Anyone who beats them or joins the crew learns
        it, by charades.
      objective: Get out before the lid goes on.
      foes: {kind: mime, count: 2}
      reinforcements:
        text: Here comes the lid.
        foes: mime
      scenery:
        - name: a sheet of wall
          aim: hurt
          text: >-
            {who} gives it a push. It makes no noise at all, and {target} is cut to ribbons.
        - name: their tea break
          aim: hinder
          text: >-
            {who} pours out nothing from a flask, and holds it up. {target} is not made of
            stone.
      finds:
        - {name: invisible crowbar, use: melee, damage_dice: 4}
      fight:
        won:
          text: >-
            The last one has some dying words. Three words; first word, sounds like "tramp".
            It takes ten minutes. Stamp, left, foot.
          set: knows_secret
          go: next
        fled:
          text: >-
            You feel along until you find the edge, and go round it. They are disgusted.
          go: next
        choices:
          - label: Pick up the other end
            check: {ability: brains, difficulty: 10}
            success:
              text: >-
                {chooser} takes a corner, and backs you all out through the gap. The foreman
                signs a warning: whatever you do, do not drop it on the master's bad foot.
              set: knows_secret
              go: next

  the_box:
    role: showdown
    when: {plot: box}
    crowd: mime
    scene:
      title: The Fourth Wall
      text: >-
        All that is left of the world is {lair}, and the corners of that are starting to crumple.
        {Villain} stands in the middle in one white light, turning a little crank. He sees
        you. He takes something long from a case, screws a second piece on to it, and works
        the bolt.
      notes: >-
        His attacks are whatever he mimes, so act them. Finding the lid of the box beats him.
        From the second turn, when he comes close, so does his left foot. He has left himself
        a stage door.
      objective: Open the box, or find his stage door.
      foes:
        - name: '{Villain}'
          kind: mime
          df: 7
          body: 5
          speed: 3
          react: 5
          specials: [direct]
        - mime
      reinforcements:
        turn: 2
        text: >-
          He pulls a pin with his teeth, lobs it, and puts his fingers in his ears. When you
          have picked yourselves up, he has come down among you to take a bow.
        set: big_finish
        effects: {do: harm, who: everyone, amount: 1}
        foes: mime
      scenery:
        - name: the safe that he dropped earlier
          aim: hurt
          text: '{who} finds it by the dent, bends at the knees, and lets {target} have it.'
        - name: his rope
          aim: hinder
          text: '{who} mimes a pair of scissors. {target} had been leaning on that.'
        - name: his ladder
          aim: objective
          text: >-
            {who} goes up twelve rungs of nothing, and feels along the top for a catch.
      task:
        text: Find the lid, and get it open
        successes: 5
        done:
          text: >-
            The lid goes up. The box springs back to the size of a box, with {villain} inside
            it. He pats the walls. For the first time, he is not very convincing.
          go: triumph
      fight:
        won:
          text: He takes four minutes to die, and there is a bit with a butterfly.
          go: triumph
        fled:
          text: >-
            You find a handle in the air, and it turns. Behind you, he mimes a word that you
            would not have thought could be mimed.
          go: next
        choices:
          - label: Stamp on his left foot
            needs:
              flag: [knows_secret, big_finish]
            check: {ability: brawl, difficulty: 9}
            success:
              text: >-
                {chooser} uses the heel. "OH, you little SOD," says {villain}, in a strong
                Wolverhampton accent. And then, "Oh, no." Everything that he has ever left
                in the air comes down on him.
              go: triumph

  dummy:
    role: plot
    star: evil
    titles: ['The Voice of {marquee}', Gottle of Fear, Look Who Is Not Talking]
    words:
      villain: [Little Mister Splinters, Cheeky Charlie Woodworm, Lord Chuckleby]
    pitch: >-
      And people have started saying things without moving their lips. {Villain} is three
      feet tall, made of wood, and looking for a new knee.
    endings:
      triumph:
        title: Back in the Box
        result: win
        text: >-
          All that there is of him goes in the suitcase, and you sit on the lid. All over
          {place}, people are working their jaws and saying "bubble" for the pleasure of it.
          You drop the case down the deepest hole that you can find. On the way home, somebody
          says "That went well," and you all look to see who.
      wipeout:
        title: Say Goodnight
        result: loss
        text: >-
          It does not hurt, after the hinges. You are kept in a nice trunk, and taken out
          twice nightly. People often say how lifelike you are, and you say "Thank you very
          much," while he drinks a glass of water.
    adds:
      escape:
        text: >-
          You agree never to speak of it. "Gest forgotten," says one of you, and there is
          a long silence.
      opening:
        text: >-
          "Good evening, everygody," says {tannoy}. "This is {villain}. Kindly make your way
          to {lair}, where you will ge fitted." The person next to you says that it sounds
          like a good idea. He looks horrified. His lips did not move.

  thrown_voice:
    role: omen
    when: {plot: dummy}
    scene:
      title: It Is Quite Safe
      text: >-
        "Over here," calls {staff}. "It's gerfectly safe." He is sitting on a chair, with
        two lines running down from the corners of his mouth. Some {locals} go over to him,
        and drop out of sight. His head turns all the way round to watch. Something small
        in a dinner jacket climbs out of his back, and patters away.
      notes: >-
        {Villain} is a dummy who works people, and can throw his voice into anyone. He cannot
        say the letter B, and cannot refuse a challenge. His script gives that away, and so
        do his old partners.
      objective: Do not believe anything that you say.
      calls: {check: freak_out, modifier: 5}
      choices:
        - label: Pick up the script that he dropped
          check: {ability: brains, difficulty: 8}
          success:
            text: >-
              Every B has been scratched out, so hard that the paper is torn. In the margin
              {chooser} reads: "NEVER AGAIN. Glackgool, 1958. Jaw came off."
            set: knows_secret
          failure:
            text: >-
              "I'm a gig silly gaby," says {chooser}, loudly, and cannot stop for a full minute.
            effects: {do: call, check: freak_out, who: chooser, modifier: 2}

  old_partners:
    role: henchmen
    when: {plot: dummy}
    way: Follow the trail of sawdust
    lure: A trail of sawdust leads the other way, with very small footprints in it.
    crowd: white_face
    scene:
      title: The Straight Men
      text: >-
        He keeps his old partners on hooks. They wear evening dress and white paint, and each
        has one knee worn through. They lift themselves down. "I say, I say," they say, all
        together, in his voice. "Who's that lying dead on the floor?" They wait for you to
        ask.
      notes: >-
        They have not had a word of their own in years, and know about the letter B. Anyone
        who beats them or lets them speak learns it. Three White Faces together can raise
        a din.
      objective: Do not give them the feed line.
      foes: {kind: white_face, count: 2}
      reinforcements:
        text: A trunk opens. It is the one from the lean years.
        foes: hobo
      scenery:
        - name: the wood chipper
          aim: hurt
          text: >-
            {who} wonders why he keeps one, and then sees that it is for people like {target}.
        - name: an empty hook
          aim: hinder
          text: '{who} hangs {target} back up. His legs keep going.'
      finds: [axe]
      fight:
        won:
          text: >-
            "B," breathes the last one, in a voice of his own. "Beautiful. Make him say it.
            It breaks him."
          set: knows_secret
          go: next
        fled:
          text: >-
            "I don't know," you shout, over your shoulders, "and I don't wish to know that."
          go: next
        choices:
          - label: Hand round glasses of water
            check: {ability: brains, difficulty: 10}
            success:
              text: >-
                While they drink, he cannot resist singing, and that uses up all his attention.
                One of them writes on {chooser}'s cuff: MAKE HIM SAY B.
              set: knows_secret
              go: next

  double_act:
    role: showdown
    when: {plot: dummy}
    crowd: white_face
    scene:
      title: Gottle of Geer
      text: >-
        The rest of the {locals} are in {lair}, in rows, with their jaws hanging. On the knee
        of the largest sits {villain}. His eyes slide round to you, and then his head. "Fresh
        timger," he says. "Hooray," they all say. "I can't wait," you hear yourself add.
      notes: >-
        He taunts people in their own voices, so have the players say the lines. Getting him
        into his suitcase beats him. From the second turn, when he takes requests, so does
        the letter B. The way out is behind the curtain.
      objective: Get him in his suitcase, or get out behind the curtain.
      foes:
        - name: '{Villain}'
          kind: evil
          df: 7
          speed: 3
          specials: [taunt, direct]
        - white_face
      reinforcements:
        turn: 2
        text: >-
          "Hit me, I deserve it," says {chooser}, to general surprise, and someone from the
          front row obliges. "I can say anything," crows the dummy. "Any requests?"
        set: big_finish
        effects: {do: harm, who: chooser, amount: 2}
        foes: hobo
      scenery:
        - name: a jar of woodworm
          aim: hurt
          text: '{who} unscrews it over {target}, who starts to tick.'
        - name: the glass of water
          aim: hinder
          text: '{who} makes {target} drink it. It is much harder than it looks.'
        - name: the suitcase
          aim: objective
          text: '{who} gets one of his legs in, and kneels on it.'
      task:
        text: Get him into his suitcase
        successes: 5
        done:
          text: >-
            "I don't want to go in the gox," he says. "I don't want to go in the," and the
            catches snap, and it is the same but muffled.
          go: triumph
      fight:
        won:
          text: >-
            He comes apart at the joints. There was nobody working him. You had been hoping
            that there was.
          go: triumph
        fled:
          text: '"Come gack," you shout at yourselves, and take no notice.'
          go: next
        choices:
          - label: Request "Big Bad Barbara's Bubble Bath"
            needs:
              flag: [knows_secret, big_finish]
            check: {ability: cool, difficulty: 9}
            success:
              text: >-
                "Unless you can't," says {chooser}. He gets as far as Barbara. There is a
                twang, and his jaw goes through the far wall, with the rest of him following
                on the spring.
              go: triumph

  cannon:
    role: plot
    star: rodeo
    titles: ['The Guns of {marquee}', A Person of High Calibre, What Goes Up]
    words:
      villain: [Captain Kaboom, Major Trajectory, the Astounding Ricochet]
    pitch: >-
      And {villain}, the human cannonball, has brought a gun that can land a clown in any
      town on earth. He opens fire tonight.
    endings:
      triumph:
        title: Escape Velocity
        result: win
        text: >-
          The gun is cold. In ten thousand towns, people get up and have breakfast, and will
          never know. You leave {place} with no eyebrows, shouting at each other about how
          quiet it is. A silver helmet, which went up in the excitement, is still up. On clear
          evenings you can see it go over, at about ten past nine.
      wipeout:
        title: Air Mail
        result: loss
        text: >-
          You are used as wadding. One of you comes down in Lisbon, and one in Perth, and
          one in both. You had always meant to travel.
    adds:
      escape:
        text: >-
          For weeks afterwards, the news is all of small holes appearing in distant roofs,
          and of what climbed out.
      opening:
        text: >-
          There is a far-off boom, and a long whistle, and a man in a silver helmet goes through
          {place} from one side to the other. "RANGING SHOT," says {tannoy}. It is {villain},
          who has set up his gun in {lair}, and is rather deaf. "TEN THOUSAND CLOWNS. ONE
          FOR EVERY TOWN. ANY QUESTIONS? WHAT?"

  incoming:
    role: omen
    when: {plot: cannon}
    scene:
      title: Incoming
      text: >-
        Everything here has a hole in it, the shape of a man with his arms by his sides. "He
        never hits the same place twice," says {staff}, standing in one. There is a whistle.
        When the dust settles, {villain} is standing in the man's shoes, holding up both arms
        for applause. Then he trots back to be reloaded.
      notes: >-
        {Villain} arrives everywhere by cannon, and is stone deaf. He has always flown with
        his eyes shut, because he is terrified of heights. His helmet gives that away, and
        so does his gun crew.
      objective: Keep moving.
      calls: {check: freak_out, modifier: 5}
      choices:
        - label: Look at the goggles that he dropped
          check: {ability: brains, difficulty: 8}
          success:
            text: >-
              They are painted black. On the inside, {chooser} finds a little picture of a
              bungalow, and the words YOU ARE ON THE GROUND. He is afraid of heights.
            set: knows_secret
          failure:
            text: >-
              {chooser} bends down for them, and hears a whistle. He has come back for his
              goggles.
            effects: {do: harm, who: chooser, amount: 2}

  ammunition:
    role: henchmen
    when: {plot: cannon}
    way: Follow the smell of gunpowder
    lure: The other way smells of gunpowder, and has a queue.
    crowd: hobo
    scene:
      title: Live Rounds
      text: >-
        The ammunition is waiting to be called. It sits on its suitcases, greased all over,
        with labels round its neck: OSLO, LIMA, KETTERING. It has been told that there will
        be a meal on the flight, and it has just decided that you are it.
      notes: >-
        The ammunition has seen the captain being loaded, and knows that he is afraid of heights.
        Anyone who beats it or reroutes it learns that.
      objective: Get through Departures.
      foes: {kind: hobo, count: 2}
      reinforcements:
        text: The one for Moscow arrives. He is a heavier calibre.
        foes: fat
      scenery:
        - name: a keg of powder
          aim: hurt
          text: '{who} gives {target} a cigar, and somewhere to sit.'
        - name: the tub of grease
          aim: hinder
          text: '{who} gives {target} a squeeze, and he shoots out of sight like soap.'
      finds: [dynamite]
      fight:
        won:
          text: >-
            "Glad, really," says Kettering. "Hate flying. So does he. Get his goggles off,
            and see."
          set: knows_secret
          go: next
        fled:
          text: You run, shouting that you are on a final call.
          go: next
        choices:
          - label: Announce a change of gate
            check: {ability: cool, difficulty: 10}
            success:
              text: >-
                They groan, and pick up their cases. "Typical," one tells {chooser}. "And
                him scared of heights. Daren't take his goggles off."
              set: knows_secret
              go: next

  big_gun:
    role: showdown
    when: {plot: cannon}
    crowd: hobo
    scene:
      title: Ten, Nine, Eight
      text: >-
        The gun fills {lair}, and goes out through the roof. It has stars on. A fuse as thick
        as your arm is fizzing across the floor, and up on the muzzle, in silver tights and
        black goggles, stands {villain}. "IS SOMEBODY THERE?" he says. "FIRE ONE." He is one.
      notes: >-
        He is very fast, and attacks by being fired at people. Pointing the gun straight up
        beats him. From the second turn, when he climbs back to the muzzle, so does taking
        his goggles. The way out is one of his holes.
      objective: Spoil his aim, or get out through one of his holes.
      foes:
        - name: '{Villain}'
          kind: rodeo
          df: 6
          body: 5
          speed: 3
          react: 5
        - hobo
      reinforcements:
        turn: 2
        text: >-
          He goes off three walls and {chooser}, and lands back on the muzzle, sixty feet
          up, with his arms out. A misfire rolls out of the barrel, smoking.
        set: big_finish
        effects: {do: harm, who: chooser, amount: 2}
        foes: hobo
      scenery:
        - name: the ramrod
          aim: hurt
          text: >-
            {who} takes a run with it. {target} is now a good deal shorter, and ready to fire.
        - name: the safety net
          aim: hinder
          text: '{who} drops it over {target}. It has never been used.'
        - name: the elevating wheel
          aim: objective
          text: >-
            {who} spins it. The little pointer goes from PARIS to ICELAND to a picture of
            the moon.
      task:
        text: Crank the gun until it points straight up
        successes: 5
        done:
          text: >-
            The fuse runs out. Ten thousand clowns go straight up, in a column, with {villain}
            on the top. You wait for some time, but that seems to be that.
          go: triumph
      fight:
        won:
          text: He goes off. It is mostly green, with a crackle at the end.
          go: triumph
        fled:
          text: >-
            You leave through a hole in the wall, one at a time, with your arms by your sides.
          go: next
        choices:
          - label: Climb up and take his goggles
            needs:
              flag: [knows_secret, big_finish]
            check: {ability: run, difficulty: 9}
            success:
              text: >-
                {chooser} lifts them off. He looks down. "oh," he says, quite quietly, and
                backs into the barrel, and wedges there, just as the fuse runs out.
              go: triumph

  inspector:
    role: plot
    star: white_face
    titles:
      - An Inspector Falls
      - The Condemning of {marquee}
      - Accidents Will Happen
    words:
      villain: [Inspector Pratfall, Mr Mishap of the Ministry, Comptroller Whoops]
    pitch: >-
      And {villain} has come to carry out an inspection. He has found the place dangerously
      safe, and is putting that right.
    endings:
      triumph:
        title: No Further Action
        result: win
        text: >-
          The clowns look at one another. Without him, nobody is sure who can authorise a
          killing, and one by one they go off to ask. You leave {place} slowly, holding the
          handrail. There is a sign that counts the days without an accident, and you stay
          up until midnight to change it to 1.
      wipeout:
        title: Misadventure
        result: loss
        text: >-
          The coroner has to stop twice, and be given water. Your deaths are made into a training
          film, with a piano accompaniment, and it is still shown at Christmas.
    adds:
      escape:
        text: >-
          You are each sent a notice. It says that you have missed your accident, and that
          another has been arranged.
      opening:
        text: >-
          A throat is cleared on {tannoy}. "This is {villain}, Department of Public Hazard.
          I find that {place} has gone four hundred days without an amusing accident. Works
          are in hand. Appeals may be made in {lair}, in person, at the top of a stepladder."

  rakes:
    role: omen
    when: {plot: inspector}
    scene:
      title: Works in Hand
      text: >-
        The way ahead has been laid with rakes, at the regulation spacing. A white-faced clown
        in a grey suit is watching {staff} go through them, with a stopwatch. He ticks a box.
        Then he looks at a perfectly sound lamp, and writes something down, and it falls on
        some {locals}. He has not smiled since he qualified.
      notes: >-
        Whatever accident {villain} writes on his clipboard happens. He writes in triplicate
        and never checks the bottom copy, which has his own name on it. A dropped form gives
        that away, and so do his contractors.
      objective: Watch where you put your feet.
      calls: {check: laughter, modifier: 6}
      choices:
        - label: Read the form that he dropped
          check: {ability: brains, difficulty: 8}
          success:
            text: >-
              It is in the small print, and {chooser} reads small print. Any accident that
              is not signed for reverts to the issuing officer. He has ninety years of them
              outstanding. One has only to refuse to sign.
            set: knows_secret
          failure:
            text: >-
              It says "Reader steps back on to rake." {chooser} steps back, to get it in the
              light.
            effects: {do: harm, who: chooser, amount: 2}

  contractors:
    role: henchmen
    when: {plot: inspector}
    way: Go through the roadworks
    lure: >-
      The other way has been coned off, and somebody is sawing through something that they
      are sitting on.
    crowd: hobo
    scene:
      title: To Me, To You
      text: >-
        The contractors are taking out the handrails and polishing the stairs. The foreman
        has a twenty-foot plank on his shoulder. Somebody calls his name, and he turns round,
        and that is two of his own men gone. Then he hears you, and turns round again.
      notes: >-
        A Bumbling Clown is hurt only by a 6, and hits twice as hard. The contractors know
        what happens if a form is not signed. Anyone who beats them or gets them to down tools
        learns it.
      objective: Duck.
      foes: {name: The Foreman, kind: bumbling}
      reinforcements:
        text: The apprentice is back, with the long weight.
        foes: hobo
      scenery:
        - name: a hod of bricks
          aim: hurt
          text: >-
            {who} unties the rope. {target} meets the barrel going up, and again coming down.
        - name: a bucket of paste
          aim: hinder
          text: >-
            {who} leaves it at the foot of the ladder. {target} will be wearing it from now
            on.
      finds:
        - {name: sledgehammer, use: melee, damage_dice: 4}
      fight:
        won:
          text: >-
            "Don't sign nothing," says the foreman, from under the plank. "If you don't sign,
            it all goes back on him."
          set: knows_secret
          go: next
        fled:
          text: You say that you will get some other quotes.
          go: next
        choices:
          - label: Ask if they are getting overtime for this
            check: {ability: brains, difficulty: 9}
            success:
              text: >-
                They are not. Tools are downed, on feet. "Tell you what," the foreman says
                to {chooser}. "Don't sign his form. Then it all goes back on him."
              set: knows_secret
              go: next

  tribunal:
    role: showdown
    when: {plot: inspector}
    crowd: white_face
    scene:
      title: Risk Assessment
      text: >-
        Everything in {lair} is balanced on something else. There are buckets on the doors,
        marbles on the floor, and an anvil, turning slowly on a thread. In the one safe spot,
        at a small desk, sits {villain}. "Names?" he says. "Never mind. I'll put 'the deceased'."
      notes: >-
        His attacks are accidents, which he reads out just beforehand. Making the place safe
        beats him. From the second turn, when he brings the form round, so does refusing to
        sign it. There is a fire exit, which he has not yet had bricked up.
      objective: Make the place safe, or get to the fire exit.
      foes:
        - name: '{Villain}'
          kind: white_face
          df: 7
          body: 5
          speed: 3
          react: 5
          specials: [taunt, direct]
        - white_face
      reinforcements:
        turn: 2
        text: >-
          He writes "bucket", and it lands on {chooser}, with a workman in it. Then he comes
          round the desk, and holds out a pen. "Just sign for that, would you?"
        set: big_finish
        effects: {do: harm, who: chooser, amount: 2}
        foes: hobo
      scenery:
        - name: the anvil
          aim: hurt
          text: '{who} cuts the thread. {target} has time to put up a very small umbrella.'
        - name: the marbles
          aim: hinder
          text: >-
            {who} sweeps them towards {target}, who runs on the spot for as long as is funny,
            and then longer.
        - name: a yellow WET FLOOR sign
          aim: objective
          text: '{who} stands it up in plain view. He hisses, and shields his eyes.'
      task:
        text: Make the place safe
        successes: 5
        done:
          text: >-
            The last trailing flex is taped down. {Villain} looks round at a room in which
            nothing could possibly happen to anyone, and dies of natural causes.
          go: triumph
      fight:
        won:
          text: He fills in the last box himself, under "Cause", and blots it.
          go: triumph
        fled:
          text: >-
            You leave by the fire exit, in an orderly manner, without stopping for your belongings.
            It makes him feel quite ill.
          go: next
        choices:
          - label: Refuse to sign
            needs:
              flag: [knows_secret, big_finish]
            check: {ability: cool, difficulty: 9}
            success:
              text: >-
                "No," says {chooser}. Nobody ever has. Ninety years of pianos, manholes and
                runaway baths revert to the issuing officer, in order of date.
              go: triumph
