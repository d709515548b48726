# A small hall for testing rules. Attributes are 0 and nothing spawns, unless a test says so.
game: seven-worlds
name: A small hall

worlds:
  - {id: targol, name: Targol, capital: yes, bag: {black: 5, white: 4, blue: 3, orange: 3}}
  - {id: fangoria, name: Fangoria, bag: {black: 3, white: 3, blue: 4, orange: 3}}
  - {id: rime, name: Rime, bag: {black: 3, white: 3, blue: 3, orange: 4}}

regions:
  - {id: throne, name: The Throne, world: targol, holder: emperor}
  - {id: barracks, name: The Barracks, world: targol, holder: minister}
  - {id: manor, name: The Manor, world: targol}
  - {id: crater, name: The Crater, world: targol}
  - {id: gulch, name: The Gulch, world: targol}
  - {id: canopy, name: The Canopy, world: fangoria}
  - {id: swamp, name: The Swamp, world: fangoria}
  - {id: stacks, name: The Stacks, world: rime}
  - {id: glacier, name: The Glacier, world: rime}

roles:
  - {id: emperor, name: Emperor, role: emperor, home: targol, faction: emperor, tokens: &purse {rp: 10, fuel: 2}}
  - {id: minister, name: Minister, role: minister, home: targol, faction: emperor, tokens: *purse}
  - {id: scientist, name: Scientist, role: terran, home: fangoria, faction: rebels, location: swamp, science: 2, tokens: *purse}
  - {id: hero, name: Hero, role: terran, home: fangoria, faction: rebels, location: swamp, tokens: *purse, brief: "Save Earth from {emperor}.", goals: ["Reach {targol}."]}
  - {id: duke, name: Duke, role: noble, home: fangoria, faction: nobles, tokens: *purse}
  - {id: baron, name: Baron, role: noble, home: targol, faction: nobles, tokens: *purse}
  - {id: librarian, name: Librarian, role: guild, home: rime, faction: guilds, science: 1, tokens: *purse}
  - {id: mayor, name: Mayor, role: commons, home: fangoria, faction: rebels, tokens: *purse}

units:
  - {id: imperial-guard, name: Imperial Guard, owner: emperor, cubes: {black: 5}}
  - {id: duke-rocket, name: Duke's Rocket, owner: duke, rocket: yes, cubes: {blue: 2, yellow: 1}}
  - {id: duke-guard, name: Duke's Guard, owner: duke, cubes: {blue: 3}}
  - {id: baron-rocket, name: Baron's Rocket, owner: baron, rocket: yes, cubes: {blue: 3}}
  - {id: library-rocket, name: Library Rocket, owner: librarian, rocket: yes, cubes: {orange: 2, yellow: 1}}
  - {id: militia, name: Militia, owner: mayor, cubes: {white: 3}}

bases:
  - id: palace
    name: Duke's Palace
    kind: noble
    region: canopy
    owner: duke
    actions:
      - {id: zing, name: Harvest Zing, first: 1, second: 3, effects: [{do: gain, tokens: {zing: 1}}]}
      - {id: fuel, name: Tap Fuel, first: 0, second: T, effects: [{do: gain, tokens: {fuel: 1}}]}
      - {id: drill, name: Drill, first: 2, second: 2, effects: [{do: cubes, cubes: {own: 2}}]}
      - {id: rocket, name: Rocket, first: 4, second: 6, needs: {fuel: 1}, effects: [{do: unit, name: Rocket, rocket: yes, cubes: {own: 2}}, {do: pollute}]}
  - {id: villa, name: Baron's Villa, kind: noble, region: manor, owner: baron}
  - id: library
    name: Library
    kind: guild
    region: stacks
    owner: librarian
    actions:
      - {id: archives, name: Search the Archives, first: 0, second: 2, effects: [{do: project}]}
      - {id: science, name: Science, first: 2, second: 4, effects: [{do: gain, tokens: {science_dice: 3}}]}
  - {id: town, name: Swamp Town, kind: commons, region: swamp, owner: mayor}

designs:
  - id: outpost
    name: Outpost
    kind: guild
    actions:
      - {id: widgets, name: Make a Widget, first: 0, second: 2, effects: [{do: gain, tokens: {widgets: 1}}]}

tracks:
  - {id: gravity, name: Gravity weapon, value: 2, limit: 10}
