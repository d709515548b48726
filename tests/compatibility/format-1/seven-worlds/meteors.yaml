# yaml-language-server: $schema=scenario.schema.json
# A swarm with `from_players` appears only in a hall of at least that many, which has more Rockets.
meteors:
  - {turn: 1, world: fangoria, rating: 11}
  - {turn: 1, world: skarn, rating: 10}
  - {turn: 1, world: zephyr, rating: 10, from_players: 20}
  - {turn: 1, world: cindra, rating: 11, from_players: 32}
  - {turn: 1, world: fangoria, rating: 12, from_players: 38}
  - {turn: 1, world: lagoona, rating: 10, from_players: 42}
  - {turn: 1, world: skarn, rating: 11, from_players: 50}

  - {turn: 2, world: zephyr, rating: 12}
  - {turn: 2, world: lagoona, rating: 11}
  - {turn: 2, world: cindra, rating: 11, from_players: 20}
  - {turn: 2, world: targol, rating: 12, from_players: 32}
  - {turn: 2, world: zephyr, rating: 13, from_players: 38}
  - {turn: 2, world: rime, rating: 11, from_players: 42}
  - {turn: 2, world: lagoona, rating: 12, from_players: 50}

  - {turn: 3, world: cindra, rating: 13}
  - {turn: 3, world: rime, rating: 12}
  - {turn: 3, world: targol, rating: 12, from_players: 20}
  - {turn: 3, world: skarn, rating: 13, from_players: 32}
  - {turn: 3, world: cindra, rating: 14, from_players: 38}
  - {turn: 3, world: fangoria, rating: 12, from_players: 42}
  - {turn: 3, world: rime, rating: 13, from_players: 50}

  - {turn: 4, world: targol, rating: 14}
  - {turn: 4, world: fangoria, rating: 13}
  - {turn: 4, world: skarn, rating: 13}
  - {turn: 4, world: zephyr, rating: 13, from_players: 20}
  - {turn: 4, world: lagoona, rating: 14, from_players: 27}
  - {turn: 4, world: targol, rating: 15, from_players: 38}
  - {turn: 4, world: fangoria, rating: 14, from_players: 50}

  - {turn: 5, world: zephyr, rating: 15}
  - {turn: 5, world: lagoona, rating: 14}
  - {turn: 5, world: cindra, rating: 14}
  - {turn: 5, world: rime, rating: 14, from_players: 20}
  - {turn: 5, world: targol, rating: 15, from_players: 27}
  - {turn: 5, world: zephyr, rating: 16, from_players: 38}
  - {turn: 5, world: lagoona, rating: 15, from_players: 50}

  - {turn: 6, world: rime, rating: 16}
  - {turn: 6, world: targol, rating: 15}
  - {turn: 6, world: fangoria, rating: 15}
  - {turn: 6, world: skarn, rating: 15, from_players: 20}
  - {turn: 6, world: zephyr, rating: 16, from_players: 27}
  - {turn: 6, world: rime, rating: 17, from_players: 38}
  - {turn: 6, world: targol, rating: 16, from_players: 50}

  - {turn: 7, world: skarn, rating: 17}
  - {turn: 7, world: zephyr, rating: 16}
  - {turn: 7, world: lagoona, rating: 16}
  - {turn: 7, world: cindra, rating: 16, from_players: 20}
  - {turn: 7, world: rime, rating: 17, from_players: 27}
  - {turn: 7, world: skarn, rating: 18, from_players: 38}
  - {turn: 7, world: zephyr, rating: 17, from_players: 50}

  - {turn: 8, world: cindra, rating: 18}
  - {turn: 8, world: rime, rating: 17}
  - {turn: 8, world: targol, rating: 17}
  - {turn: 8, world: fangoria, rating: 17, from_players: 20}
  - {turn: 8, world: skarn, rating: 18, from_players: 27}
  - {turn: 8, world: cindra, rating: 19, from_players: 38}
  - {turn: 8, world: rime, rating: 18, from_players: 50}
