# yaml-language-server: $schema=scenario.schema.json
# A power with no `cost` is a free action. Each works once a turn unless it says otherwise.
powers:
  # The Ministries. Somebody always has each of these.
  - id: marching-orders
    name: Marching orders
    agency: Ministry of War
    blurb: Lend someone the General Staff, with its maps and its little flags.
    effects: [{do: modifier, rule: {change: roll_bonus, roll: battle, amount: 2}, who: target, turns: 2}]
  - id: raise-legion
    name: Raise a legion
    agency: Ministry of War
    blurb: Identical helmets, indifferent aim.
    cost: {rp: 4}
    effects: [{do: unit, name: Imperial Legion, cubes: {black: 4}}]
  - id: conscript-scholars
    name: Conscript scholars
    agency: Ministry of Conscription
    blurb: Anyone seen wearing spectacles is marched off to a laboratory of your choosing.
    effects: [{do: gain, tokens: {science_dice: 3}, who: target}]
  - id: charge-engine
    name: Charge the Engine
    agency: Ministry of Gravity
    blurb: Pack the bearings with {ice}, and pull the big lever.
    cost: {rp: 2, ice: 1}
    effects: [{do: track, track: gravity}]
  - id: open-file
    name: Open a file
    agency: Ministry of Whispers
    blurb: Learn what someone really wants.
    effects: [{do: learn, about: goals}]
  - id: subsidy
    name: Grant a subsidy
    agency: Ministry of the Purse
    blurb: Someone's builds are cheaper this turn. They will remember who arranged it.
    effects: [{do: modifier, rule: {change: cost_change, amount: -1}, who: target, turns: 1}]
  - id: good-news
    name: Announce good news
    agency: Ministry of Applause
    blurb: There is no Uprising, and it is going badly.
    cost: {rp: 3}
    effects: [{do: track, track: uprising, amount: -1}]
  - id: landscaping
    name: Compulsory landscaping
    agency: Ministry of Scenery
    blurb: Have a world tidied before the Emperor looks at it.
    effects: [{do: pollute, amount: -2, world: chosen}]

  # The court's own
  - id: imperial-glare
    name: The Imperial glare
    blurb: Look at a world until it is afraid.
    effects: [{do: loyalty, amount: 2, colour: black, world: chosen}]
  - id: imperial-favour
    name: A mark of favour
    blurb: Pin a pearl on someone, and watch them grow reckless.
    cost: {pearls: 1}
    effects: [{do: card, who: target}]
  - id: press-gang
    name: Press gang
    blurb: Congratulations, you have volunteered.
    effects: [{do: cubes, cubes: {black: 1}}]
  - id: tractor-beam
    name: Tractor beam
    blurb: Hold the meteors still for someone to shoot at.
    effects: [{do: modifier, rule: {change: roll_bonus, roll: meteor, amount: 3}, who: target, turns: 1}]
  - id: informers
    name: Informers
    blurb: Find out what is hidden in a world's wilderness.
    effects: [{do: learn, about: secret_bases, world: chosen}]
  - id: audit
    name: Surprise audit
    blurb: Sometimes there is something under the mattress.
    effects: [{do: gamble, needs: 5, effects: [{do: take, tokens: {rp: 4}}]}]
  - id: claque
    name: Hire a claque
    blurb: Five hundred people who agree with you, by the hour.
    effects: [{do: loyalty, amount: 1, colour: chosen, world: chosen}]
  - id: listed-building
    name: List a building
    blurb: Declare a Base picturesque, and have it restored at the Crown's expense.
    effects: [{do: damage, amount: -2}]

  # Superweapons, which come from projects
  - id: invert-gravity
    name: Invert gravity
    blurb: Wind the Engine backwards.
    cost: {ice: 1}
    effects: [{do: track, track: gravity, amount: -1}]
  - id: steer-meteors
    name: Steer the meteors
    blurb: Send somebody a present.
    cost: {ice: 1}
    phase: warlord
    effects: [{do: meteors, rating: 12}]
  - id: crack-planet
    name: Crack a planet
    blurb: There is no second shot, and no apologising.
    cost: {rp: 30, ice: 3, widgets: 2}
    once: yes
    effects: [{do: destroy_world}]
  - id: lullaby
    name: Lullaby
    blurb: They will wake in two minutes, a long way from here.
    cost: {ice: 1, zing: 1}
    effects: [{do: strand, minutes: 2}]
  - id: command-the-air
    name: Command the air
    blurb: Speak to all seven worlds at once.
    cost: {ice: 1, rp: 3}
    effects: [{do: loyalty, amount: 1, world: all}]
