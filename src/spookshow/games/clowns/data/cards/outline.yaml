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
