# The shape of a feature. Every other file here is a pack of cards.
premises:
  setting: [marquee, place, lair, tannoy, staff, locals]
  plot: [villain]

# Danger builds to the fork before the refuge, lets up there, and peaks at the showdown.
lengths:
  short:
    - roles: [opening]
    - {roles: [fight, fight], pressure: 0.5}
    - roles: [plant]
    - roles: [omen]
    - {roles: [hazard, henchmen], pressure: 0.8}
    - roles: [refuge]
    - {roles: [showdown], pressure: 1.3}
    - roles: [getaway]
  evening:
    - roles: [opening]
    - {roles: [fight, fight], pressure: 0.4}
    - roles: [plant]
    - roles: [omen]
    - {roles: [hazard, fight], pressure: 0.6}
    - roles: [stranger]
    - {roles: [peak, henchmen], pressure: 0.9}
    - roles: [refuge]
    - {roles: [showdown], pressure: 1.3}
    - roles: [getaway]
last: escape
wipeout: wipeout

content_notes: [clowns, cartoon gore, player characters will die, infection, guns, alcohol]
every_fight:
  fight:
    fled:
      effects: {do: award, who: everyone, reason: getting away}
in_a_sequel:
  opening:
    asides:
      - needs: {earlier: triumph}
        text: >-
          Word has got round about last time. One of them has a photograph of {chooser}, and is
          showing it to the others.
      - needs: {earlier: escape}
        text: You did say, last time, that they would never find you here.
  refuge:
    asides:
      - needs: {earlier: saved_graham, not_earlier: graham_repaid}
        text: >-
          Someone has been here before you, and left a parcel. "You did not hit me. Graham."
        effects: {do: give, who: chooser, item: medicine}
        set: graham_repaid
      - needs: {earlier: met_enid, not_earlier: enid_wrote}
        text: >-
          A postcard has found you, from Trieste. Enid hopes that you are keeping well. It is
          taped to something heavy.
        effects: {do: give, who: chooser, item: grenade}
        set: enid_wrote
      - needs: {earlier: insured}
        text: A letter from your insurers. In view of your last claim, you now owe them a clock.
      - needs: {earlier: owes_a_catapult}
        text: It is chalked on the wall, quite low down. I SAID I WANTED IT BACK.
  showdown:
    asides:
      - needs: {earlier: on_television}
        text: '"I saw you on that nature programme," says {villain}. "You look tastier in person."'
crossroads:
  title: Two Ways On
  text: You stop, and listen.
  objective: Pick a way.

drawn_alone:
  fight: A fight
  peak: A big fight
  hazard: A tight spot
  stranger: Somebody odd
  refuge: A breather
unscripted:
  title: Made Up on the Night
  pitch: There is no script. There was never a script.
  endings:
    the_end:
      title: The End, If You Like
      text: The sun comes up, and has a look at what you have done.
      notes: Draw another card, or cut to a scene of your own, for as long as you want to go on.
