# yaml-language-server: $schema=scenario.schema.json
# The Jubilee: a scenario for Romance of the Seven Worlds.
#
# Taran the Terrible, Targol, Fangoria, Zing, the Librarian Guild, the Ministry of Conscription and
# Scientific Method are the designer's. Every other name, number and story in this folder is ours.
#
# Rows refer to each other by id. In prose, {id} stands for that row's name.
game: seven-worlds
name: The Jubilee
premise: >-
  {emperor} has ruled the Seven Worlds for a thousand years, and means to mark the occasion with a
  firework. The firework is Earth. His Gravity Engine is warming up to tip it into the Sun, and the
  strain is shaking meteors loose all over the Empire. Meanwhile a home-made rocket has crashed on
  {fangoria}, and its passengers are going about asking who is in charge.

switches:
  meteor_tie: both  # or: destroy
  casualties: both  # or: losers

timetable:
  turns: 8
  warlord: 12
  world: 12
  council: 10
  propaganda: 6
  follow_by_itself: no
  breaks: {4: 30}

tracks:
  - id: gravity
    name: Gravity Engine
    value: 2
    limit: 10
    blurb: If it is full when the day ends, Earth falls into the Sun. It runs on {ice} from {rime}.
    if_full: The Earth falls into the Sun, and is generally agreed to have been a lovely firework.
    otherwise: The Earth is saved, and puts the whole thing down to the weather.
  - id: uprising
    name: Uprising
    value: 3
    limit: 10
    blurb: If it is full when the day ends, the palace gates give way and the Emperor falls.
    if_full: The palace gates give way, and the thousand-year reign of {emperor} is over.
    otherwise: The palace gates hold, and the throne stands for another day.
  - id: splendour
    name: Splendour
    value: 0
    limit: 24
    blurb: >-
      How well the Jubilee is going. If it is full when the day ends, the Emperor is in so good a
      mood that he must grant the last petition of the day, whatever it asks.
    if_full: The Jubilee is a triumph, and the last petition of the day is granted with a smile.
    otherwise: The Jubilee is a flop, and the caterers have fled.

tokens:
  - id: ice
    name: Comet Ice
    blurb: Cut only on {rime}. Nothing else keeps a superweapon or a blast furnace cool.
  - id: pearls
    name: Moon Pearls
    blurb: Found only on {lagoona}. No ball, bribe or betrothal is complete without them.
