# yaml-language-server: $schema=scenario.schema.json
# Bases that the Emperor can grant, or a project can found.
designs:
  - id: hunting-lodge
    name: Hunting Lodge
    kind: noble
    actions:
      - {id: drill, name: Swear in the gamekeepers, first: 0, second: 2,
         effects: [{do: cubes, cubes: {own: 1}}]}
      - {id: troops, name: Raise a regiment, first: 4, second: 6,
         effects: [{do: unit, name: Yeomanry, cubes: {own: 4}}]}
      - {id: rocket, name: Order a runabout, first: 5, second: 8,
         effects: [{do: unit, name: Runabout, rocket: yes, cubes: {own: 3}}]}
      - {id: ball, name: Invite the Emperor to shoot, first: 4, second: T,
         effects: [{do: track, track: splendour, amount: 1}]}

  - id: laboratory
    name: Mountaintop Laboratory
    kind: guild
    actions:
      - {id: notes, name: Wait for a thunderstorm, first: 0, second: 2,
         effects: [{do: gain, tokens: {science_dice: 1}}]}
      - {id: science, name: Throw the big switch, first: 2, second: 3,
         effects: [{do: gain, tokens: {science_dice: 3}}]}
      - {id: tech, name: Try it on the guards, first: 1, second: 3,
         effects: [{do: cubes, cubes: {yellow: 2}}]}
      - {id: footnote, name: Have a brainwave, first: 2, second: T, needs: {zing: 1},
         effects: [{do: advance}]}

  - id: free-port
    name: Free Port
    kind: commons
    actions:
      - {id: rally, name: Let everybody speak, first: 0, second: 1,
         effects: [{do: loyalty, amount: 1}]}
      - {id: fuel, name: Ask no questions, first: 2, second: 3,
         effects: [{do: gain, tokens: {fuel: 2}}]}
      - {id: troops, name: Sign on a crew, first: 3, second: 4,
         effects: [{do: unit, name: Freebooters, cubes: {own: 3}}]}
      - {id: rocket, name: File off the serial numbers, first: 6, second: T,
         effects: [{do: unit, name: Somebody Else's Rocket, rocket: yes, cubes: {own: 2, yellow: 1}}]}

  - id: space-dock
    name: Space Dock
    kind: guild
    actions:
      - {id: patrol, name: Man the telescopes, first: 0, second: 2,
         effects: [{do: modifier, rule: {change: roll_bonus, roll: meteor, amount: 2}, turns: 2}]}
      - {id: rocket, name: Lay down a cruiser, first: 5, second: 6,
         effects: [{do: unit, name: Cruiser, rocket: yes, cubes: {own: 2, yellow: 3}}]}
      - {id: fuel, name: Scoop the ether, first: 1, second: 2,
         effects: [{do: gain, tokens: {fuel: 2}}]}
      - {id: tech, name: Refit in orbit, first: 1, second: 2,
         effects: [{do: cubes, cubes: {yellow: 2}}]}
