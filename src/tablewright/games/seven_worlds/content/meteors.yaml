# A swarm with `from_players` appears only in a hall of at least that many, which has more Rockets.
meteors:
  - {turn: 1, world: fangoria, rating: 9}
  - {turn: 1, world: skarn, rating: 8}
  - {turn: 1, world: zephyr, rating: 8, from_players: 20}
  - {turn: 1, world: cindra, rating: 9, from_players: 32}
  - {turn: 1, world: fangoria, rating: 10, from_players: 38}
  - {turn: 1, world: lagoona, rating: 8, from_players: 42}
  - {turn: 1, world: skarn, rating: 9, from_players: 50}

  - {turn: 2, world: zephyr, rating: 10}
  - {turn: 2, world: lagoona, rating: 9}
  - {turn: 2, world: cindra, rating: 9, from_players: 20}
  - {turn: 2, world: targol, rating: 10, from_players: 32}
  - {turn: 2, world: zephyr, rating: 11, from_players: 38}
  - {turn: 2, world: rime, rating: 9, from_players: 42}
  - {turn: 2, world: lagoona, rating: 10, from_players: 50}

  - {turn: 3, world: cindra, rating: 10}
  - {turn: 3, world: rime, rating: 9}
  - {turn: 3, world: targol, rating: 9, from_players: 20}
  - {turn: 3, world: skarn, rating: 10, from_players: 32}
  - {turn: 3, world: cindra, rating: 11, from_players: 38}
  - {turn: 3, world: fangoria, rating: 9, from_players: 42}
  - {turn: 3, world: rime, rating: 10, from_players: 50}

  - {turn: 4, world: targol, rating: 11}
  - {turn: 4, world: fangoria, rating: 10}
  - {turn: 4, world: skarn, rating: 10}
  - {turn: 4, world: zephyr, rating: 10, from_players: 20}
  - {turn: 4, world: lagoona, rating: 11, from_players: 27}
  - {turn: 4, world: targol, rating: 12, from_players: 38}
  - {turn: 4, world: fangoria, rating: 11, from_players: 50}

  - {turn: 5, world: zephyr, rating: 11}
  - {turn: 5, world: lagoona, rating: 10}
  - {turn: 5, world: cindra, rating: 10}
  - {turn: 5, world: rime, rating: 10, from_players: 20}
  - {turn: 5, world: targol, rating: 11, from_players: 27}
  - {turn: 5, world: zephyr, rating: 12, from_players: 38}
  - {turn: 5, world: lagoona, rating: 11, from_players: 50}

  - {turn: 6, world: rime, rating: 12}
  - {turn: 6, world: targol, rating: 11}
  - {turn: 6, world: fangoria, rating: 11}
  - {turn: 6, world: skarn, rating: 11, from_players: 20}
  - {turn: 6, world: zephyr, rating: 12, from_players: 27}
  - {turn: 6, world: rime, rating: 13, from_players: 38}
  - {turn: 6, world: targol, rating: 12, from_players: 50}

  - {turn: 7, world: skarn, rating: 12}
  - {turn: 7, world: zephyr, rating: 11}
  - {turn: 7, world: lagoona, rating: 11}
  - {turn: 7, world: cindra, rating: 11, from_players: 20}
  - {turn: 7, world: rime, rating: 12, from_players: 27}
  - {turn: 7, world: skarn, rating: 13, from_players: 38}
  - {turn: 7, world: zephyr, rating: 12, from_players: 50}

  - {turn: 8, world: cindra, rating: 13}
  - {turn: 8, world: rime, rating: 12}
  - {turn: 8, world: targol, rating: 12}
  - {turn: 8, world: fangoria, rating: 12, from_players: 20}
  - {turn: 8, world: skarn, rating: 13, from_players: 27}
  - {turn: 8, world: cindra, rating: 14, from_players: 38}
  - {turn: 8, world: rime, rating: 13, from_players: 50}
