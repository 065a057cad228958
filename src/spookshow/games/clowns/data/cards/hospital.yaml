format: 2
type: pack
game: clowns

cards:
  hospital:
    role: setting
    content_notes: [hospitals, needles]
    name: The hospital
    backdrop: hospital
    titles: [The Best Medicine, Nil by Mouth]
    words:
      marquee: the Night Ward
      place: the hospital
      lair: the old operating theatre
      tannoy: hospital radio
      staff: a porter
      locals: patients
    pitch: >-
      You have been in Casualty for nine hours. At midnight a man was brought in with swollen
      feet and a red nose, and they put him in the corridor with everybody else.
    cast:
      - name: Matron Achebe
        about: Consultants stand up when she comes in. So have two people in comas.
        abilities: {cool: 4, run: 1, brawl: 2}
        weakness: an untucked sheet
        items:
          - {name: steel bedpan, use: melee, damage_dice: 3}
          - bandages
      - name: Dr Finch
        about: Qualified on Wednesday. Has been awake ever since.
        abilities: {cool: 1, run: 2, shoot: 1, brains: 3}
        weakness: falls asleep if it goes quiet
        items:
          - {name: scalpel, use: melee, damage_dice: 2}
          - medicine
      - name: Barry
        about: >-
          Came in with a saucepan stuck on his head. Is no longer in any hurry to have it
          off.
        abilities: {cool: 2, run: 1, brawl: 4}
        weakness: do-it-yourself
        items: [bat]
      - name: Mrs Kowalczyk
        about: Ninety-one. New hip, new knees, and keen to see what they can do.
        abilities: {cool: 2, run: 4, brawl: 1}
        weakness: must tell you about her operation
        items:
          - {name: crutch, use: melee, damage_dice: 3}
      - name: PC Dhillon
        about: Is guarding a prisoner. Has the handcuffs, and some of the prisoner.
        abilities: {cool: 2, run: 2, shoot: 3}
        weakness: the sight of needles
        items: [medium calibre gun]
      - name: Neville
        about: Comes in every week with something fatal. Has never felt so vindicated.
        abilities: {cool: 1, run: 3, shoot: 1, brains: 2}
        weakness: has all the symptoms
        items: [knife, lucky charm]
    endings:
      escape:
        title: Discharged
        result: mixed
        text: >-
          You stop in a lay-by and treat each other from the cupboards. Back in town, {villain}
          has the run of the hospital, and waiting times have never been shorter. In three
          weeks you each get a letter, about the appointment that you missed.

  casualty:
    role: opening
    when: {setting: hospital}
    scene:
      title: Your Wait Is Approximately
      text: >-
        The board says four hours. It said that five hours ago. At last a curtain is drawn
        back, and a doctor looks out, in a very long white coat. He listens to his own head
        with the stethoscope. "Next," he says, and the man who goes in comes out again as
        a string of flags.
      notes: >-
        The front doors are blocked by arriving ambulances, each packed with clowns. The way
        out is the ambulance bay at the back, beyond the old operating theatre.
      objective: Follow the yellow line to the way out.
      asides:
        needs:
          at_least: {xp: 1}
        text: >-
          {chooser} is only here to have something looked at from last time, and has not been
          believed.
      choices:
        - label: Go through the tray of things removed from people
          check: {ability: cool, difficulty: 7}
          success:
            text: >-
              {chooser} tries not to read the label, which says that he fell on it while hoovering.
            effects: {do: give, who: chooser, item: sword}
          failure:
            text: '{chooser} reads the labels.'
            effects: {do: call, check: freak_out, who: chooser, modifier: 3}

  maternity:
    role: fight
    when: {setting: hospital}
    way: Go through Maternity
    lure: In Maternity, something has just been slapped, and has honked.
    crowd: hobo
    scene:
      title: Nine Pounds, Mostly Feet
      text: >-
        The mothers and babies got out by the fire escape. The cots have been taken by full-grown
        tramp clowns in bonnets, with their legs hanging over the ends. One takes out his
        cigar and says "Mama." It is you that he is looking at.
      notes: >-
        They want feeding. They come apart easily, and can be settled by anyone with the stomach
        to wind one.
      objective: Do not get attached.
      foes: {kind: hobo, count: 2}
      reinforcements:
        text: It was twins.
        foes: hobo
      scenery:
        - name: the forceps
          aim: hurt
          text: "{who} takes hold of {target}'s head, and tells the rest of him to push."
        - name: the gas and air
          aim: hinder
          text: >-
            {who} holds the mask on {target}, who has never been so serious in his life.
      finds: [bandages]
      fight:
        won:
          text: It was a long labour, but everyone is doing well who is supposed to be.
          go: next
        fled:
          text: You say that you are just popping out for some milk.
          go: next
        choices:
          - label: Put one over your shoulder and pat
            check: {ability: cool, difficulty: 10}
            success:
              text: >-
                {chooser} pats. Up comes a wristwatch. He falls asleep, and it sets the others
                off.
              go: next

  x_ray:
    role: fight
    when: {setting: hospital}
    way: Follow the blue line to X-ray
    lure: >-
      The blue line leads to X-ray, where the warning light is flashing in waltz time.
    crowd: white_face
    scene:
      title: Any Metal Objects
      text: >-
        White-faced clowns are taking turns in the scanner, and admiring the results. On the
        screen you can see a bicycle horn, a set of spoons and a smaller clown. They would
        like to see what you have got inside, and they do not mean with the machine.
      notes: >-
        The scanner is a huge magnet, and they have all swallowed cutlery. Three White Faces
        together can raise a din.
      objective: Keep your insides private.
      foes: {kind: white_face, count: 2}
      reinforcements:
        text: The smaller clown has got out.
        foes: white_face
      scenery:
        - name: an oxygen cylinder
          aim: hurt
          text: '{who} lets go of it, with {target} between it and the magnet.'
        - name: a lead apron
          aim: help
          text: '{who} drops it over {target}, and goes to stand behind the screen.'
      fight:
        won:
          text: You hold the last one up to the light. It is definitely broken.
          go: next
        fled:
          text: You say that you might be pregnant, and leave the room.
          go: next
        choices:
          - label: Turn the magnet right up
            check: {ability: brains, difficulty: 10}
            success:
              text: >-
                {chooser} finds the dial. They leave the floor spoons first, and stay on the
                ceiling of the tube, chiming.
              go: next

  physio:
    role: fight
    when: {setting: hospital}
    way: Cut through Physiotherapy
    lure: >-
      Through the doors of Physiotherapy you can see people moving very slowly, in stripes.
    crowd: mime
    scene:
      title: And Hold
      text: >-
        The mimes have found the treadmills. All their lives they have walked without getting
        anywhere, and now there is a machine that does it. They have been put out of work,
        and they are looking for someone to blame.
      notes: >-
        The far door is beyond the parallel bars, the practice stairs and the warm pool. Mimes
        are slow, even when bitter.
      objective: Complete the course.
      foes: {kind: mime, count: 2}
      reinforcements:
        text: Another climbs out of the pool, perfectly dry.
        foes: mime
      scenery:
        - name: the big rubber band
          aim: hurt
          text: >-
            {who} walks backwards with it for some way, and asks {target} to say if this hurts.
        - name: the patient hoist
          aim: hinder
          text: '{who} winches {target} up by the braces, and leaves him to revolve.'
        - name: a racing wheelchair
          aim: objective
          text: '{who} takes the ramp on one wheel, with passengers.'
      task:
        text: Get over the apparatus to the far door
        successes: 3
        done:
          text: >-
            You reach the door. A sheet pinned to it says to do that ten times, twice a day.
            Like everyone, you will not.
          go: next
      fight:
        won:
          text: >-
            They have a much greater range of movement now. Some of it is across the room.
          go: next
        fled:
          text: You throw down your crutches and run. It is a miracle.
          go: next

  ward_nine:
    role: fight
    when: {setting: hospital}
    way: Go through Ward Nine
    lure: >-
      On Ward Nine it is visiting time, and somebody has brought a great many grapes.
    crowd: hobo
    scene:
      title: Two to a Bed
      text: >-
        A vast clown has come to visit. He has eaten the grapes, the flowers and the card,
        and he is working up the bed from the foot. "Don't mind me," says the patient. "It's
        nice to have someone." More visitors are pulling up chairs.
      notes: >-
        A Fat Clown sprays bile on whoever is in melee with it when it pops. Even clowns obey
        the bell for the end of visiting, if it is rung with enough authority.
      objective: Get to the end of the ward.
      foes: [fat, hobo]
      reinforcements:
        text: The tea trolley arrives, with something wedged in the lower shelf.
        foes: fat
      scenery:
        - name: the defibrillator
          aim: hurt
          text: >-
            "Clear," says {who}. {target}'s bow tie goes round so fast that it takes off.
        - name: the electric bed
          aim: hinder
          text: '{who} presses both buttons, and {target} is made into a sandwich.'
      finds: [medicine]
      fight:
        won:
          text: >-
            The patient asks if you could pass his slippers. Then he looks, and says just
            the one.
          go: next
        fled:
          text: You say that you must not tire him, and that you are on a meter.
          go: next
        choices:
          - label: Ring the bell for the end of visiting
            check: {ability: cool, difficulty: 10}
            success:
              text: >-
                {chooser} rings it, and looks at the clock. They get up at once, with the
                relief of visitors everywhere.
              go: next

  mortuary:
    role: hazard
    when: {setting: hospital}
    way: Take the lift to the basement
    lure: The lift is working, but will only go to the basement.
    scene:
      title: Half a Pound of Tuppenny Rice
      backdrop: cellar
      text: >-
        The mortuary is cold and tidy. There are thirty steel drawers, and the way out is
        past all of them. On the side of each, somebody has fitted a little handle, and all
        the handles are going round. You know the tune. It has nearly got to the weasel.
      notes: >-
        When the tune ends, thirty bodies come out on springs. They are only bodies, but they
        come out hard.
      objective: Be gone before the pop.
      calls: {check: freak_out, modifier: 5}
      choices:
        - label: Run for it
          check: {ability: run, difficulty: 8}
          success:
            text: >-
              {chooser} slams the door on the last note. Behind it, thirty things go boing.
          failure:
            text: Pop. You are headbutted by a retired solicitor, several times each.
            effects: {do: harm, who: everyone, amount: 2}
          go: next
        - label: Sing another verse, to put it off
          check: {ability: brains, difficulty: 9}
          success:
            text: >-
              {chooser} knows the one about the City Road. The handles wait politely, and
              there is time to borrow something from the pathologist.
            effects:
              do: give
              who: chooser
              item: {name: bone saw, use: melee, damage_dice: 4}
          failure:
            text: '{chooser} can think of only one line, and it is the last.'
            effects: {do: harm, who: chooser, amount: 5}
          go: next

  pharmacy:
    role: hazard
    when: {setting: hospital}
    way: Go round by the pharmacy
    lure: A sweetish mist is coming from under the pharmacy door.
    scene:
      title: May Cause Drowsiness
      text: >-
        Somebody has knocked the tops off all the laughing gas. It lies across the room, chest
        high. The pharmacist is on the floor, with tears running into his ears. "They're all
        dead," he says, and slaps the lino. "Oh dear. Everyone I work with."
      notes: >-
        It is thirty yards on one breath, or else a matter of thinking sad thoughts. The second
        leaves time to shop.
      objective: Keep a straight face.
      weakness:
        text: One of these boxes says that it will cure exactly what is wrong with you.
        effects: {do: harm, who: chooser, amount: 2}
        then: >-
          {chooser} takes two, and is worse than ever, and then reads the side effects, and
          has them.
      choices:
        - label: Hold your breath and run
          check: {ability: run, difficulty: 8}
          success:
            text: '{chooser} gets you across, purple and dignified.'
          failure:
            text: >-
              Somebody's shoe squeaks. It is the funniest thing that has ever happened, and
              you each crack a rib.
            effects: {do: harm, who: everyone, amount: 2}
          go: next
        - label: Walk, and think about pensions
          check: {ability: cool, difficulty: 9}
          success:
            text: >-
              {chooser} goes through it like a bailiff, and stops on the way to fill a bag.
            effects:
              - {do: give, who: chooser, item: medicine}
              - {do: heal, who: everyone, amount: 2}
          failure:
            text: >-
              {chooser} gets as far as the word "annuity", and has to be dragged out by the
              feet, howling.
            effects: {do: harm, who: chooser, amount: 4}
          go: next

  ward_round:
    role: peak
    when: {setting: hospital}
    way: Join the ward round
    lure: >-
      A ward round is coming down the main corridor, and leaving very little behind.
    crowd: white_face
    scene:
      title: An Interesting Case
      text: >-
        The consultant has a red nose, half-moon glasses and a saw. His students follow in
        order of height. "Now, this one presents as perfectly healthy," he says, taking hold
        of your ear. "Who can tell me what we do about that?" Every hand goes up. Some of
        them were brought along specially.
      notes: >-
        The biggest fight before the end. The Auguste taunts by discussing people as though
        they were not there. Nobody can be operated on who has been discharged, and that takes
        several forms.
      objective: Get yourselves discharged.
      foes:
        - {name: Sir Hilary Stitches, kind: auguste}
        - white_face
      reinforcements:
        turn: 3
        text: The anaesthetist arrives. He has been testing it.
        foes: bumbling
      scenery:
        - name: the sharps bin
          aim: hurt
          text: '{who} tells {target} that there will be a small scratch.'
        - name: a bucket of plaster
          aim: hinder
          text: '{who} sets {target} in a position that will need explaining.'
        - name: the doctor's pen
          aim: objective
          text: >-
            {who} does a scribble like a dropped hair. It is accepted without question.
      finds: [chainsaw]
      task:
        text: Fill in your own discharge forms
        successes: 4
        done:
          text: >-
            He reads the forms, and loses all interest in you. You are now a matter for your
            GP.
          go: next
      fight:
        won:
          text: You note the time. The students who still can are writing it down.
          go: next
        fled:
          text: You leave against medical advice, which is to hold still.
          go: next

  staff_room:
    role: refuge
    when: {setting: hospital}
    scene:
      title: Please Wash Your Own Mug
      backdrop: office
      text: >-
        The staff room has a door code, which is written on the door. Inside are a kettle,
        a sofa with a nurse-shaped dent in it, and five tubs of chocolates from grateful relatives.
        Across the corridor, the lamp is on in the old operating theatre. There is time to
        do one thing.
      notes: The lull before the end. Only the coconut ones are left.
      objective: Get your breath back.
      finds: [medicine]
      weakness:
        text: There is a poster here about being open with your colleagues.
        effects: {do: harm, who: chooser, amount: 2}
        then: >-
          {chooser} is open with you, at length, with a demonstration, and backs into the
          toaster.
      choices:
        - label: Make tea and toast
          text: >-
            It is hospital toast, white and bendy, at four in the morning. Medicine has never
            explained why it works.
          effects: {do: heal, who: everyone, amount: 3}
          go: next
        - label: Force the night sister's locker
          check: {ability: brawl, difficulty: 8}
          success:
            text: >-
              She has worked Saturday nights in Casualty for thirty years. {chooser} is not
              even surprised.
            effects: {do: give, who: chooser, item: shotgun}
          failure:
            text: She has thought of that. {chooser} is lucky to be in a hospital.
            effects: {do: harm, who: chooser, amount: 2}
          go: next

  car_park_barrier:
    role: getaway
    when: {setting: hospital}
    scene:
      title: Pay on Exit
      text: >-
        There is an ambulance with the keys in. There is a ramp, with the whole night shift
        pouring down it behind you. And there is the car park barrier, which has stopped fire
        engines, and wants forty-six pounds, in coins. If you are still here in ten seconds,
        some of you will be staying in.
      notes: One roll for everyone. A failure may kill the wounded, so say so first.
      objective: Get out of the car park.
      choices:
        - label: Ram it
          check: {ability: cool, difficulty: 9}
          success:
            text: >-
              {chooser} puts on the siren and shuts both eyes. It is the first time that anyone
              has left without paying, and in the wards above, people cheer.
          failure:
            text: >-
              The barrier is the only thing here that has been properly funded. You carry
              on without the front of the ambulance.
            effects: {do: harm, who: everyone, amount: 8}
          go: next
        - label: Claim an exemption
          check: {ability: brains, difficulty: 9}
          success:
            text: >-
              {chooser} presses the button, and quotes paragraph twelve. There is a long,
              hurt silence, and the arm goes up.
          failure:
            text: >-
              It has to be stamped by the ward. They have the back doors off before the arm
              goes up by itself, for the clown behind.
            effects: {do: harm, who: everyone, amount: 8}
          go: next
