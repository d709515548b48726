# Fat turns and lean ones. Piles in one region add up, and an unclaimed pile stays.
radium:
  - {turn: 1, region: motherlode, rp: 30}
  - {turn: 1, region: glowing-gulch, rp: 20}
  - {turn: 1, region: half-life, rp: 10}
  - {turn: 1, region: widows-seam, rp: 5}
  - {turn: 1, region: ticking-hills, rp: 20, from_players: 18}
  - {turn: 1, region: green-deep, rp: 15, from_players: 23}
  - {turn: 1, region: last-chance, rp: 15, from_players: 27}
  - {turn: 1, region: widows-seam, rp: 20, from_players: 35}
  - {turn: 1, region: half-life, rp: 20, from_players: 44}
  - {turn: 1, region: last-chance, rp: 20, from_players: 53}

  - {turn: 2, region: widows-seam, rp: 20}
  - {turn: 2, region: ticking-hills, rp: 15}
  - {turn: 2, region: green-deep, rp: 10}
  - {turn: 2, region: last-chance, rp: 5}
  - {turn: 2, region: motherlode, rp: 15, from_players: 18}
  - {turn: 2, region: glowing-gulch, rp: 15, from_players: 23}
  - {turn: 2, region: half-life, rp: 15, from_players: 27}
  - {turn: 2, region: last-chance, rp: 20, from_players: 35}
  - {turn: 2, region: green-deep, rp: 20, from_players: 44}
  - {turn: 2, region: half-life, rp: 20, from_players: 53}

  - {turn: 3, region: motherlode, rp: 50}
  - {turn: 3, region: last-chance, rp: 20}
  - {turn: 3, region: glowing-gulch, rp: 10}
  - {turn: 3, region: half-life, rp: 5}
  - {turn: 3, region: widows-seam, rp: 20, from_players: 18}
  - {turn: 3, region: ticking-hills, rp: 15, from_players: 23}
  - {turn: 3, region: green-deep, rp: 15, from_players: 27}
  - {turn: 3, region: half-life, rp: 20, from_players: 35}
  - {turn: 3, region: glowing-gulch, rp: 20, from_players: 44}
  - {turn: 3, region: green-deep, rp: 20, from_players: 53}

  - {turn: 4, region: half-life, rp: 15}
  - {turn: 4, region: widows-seam, rp: 10}
  - {turn: 4, region: ticking-hills, rp: 10}
  - {turn: 4, region: green-deep, rp: 5}
  - {turn: 4, region: last-chance, rp: 10, from_players: 18}
  - {turn: 4, region: motherlode, rp: 15, from_players: 23}
  - {turn: 4, region: glowing-gulch, rp: 15, from_players: 27}
  - {turn: 4, region: green-deep, rp: 20, from_players: 35}
  - {turn: 4, region: ticking-hills, rp: 20, from_players: 44}
  - {turn: 4, region: glowing-gulch, rp: 20, from_players: 53}

  - {turn: 5, region: green-deep, rp: 30}
  - {turn: 5, region: last-chance, rp: 20}
  - {turn: 5, region: motherlode, rp: 15}
  - {turn: 5, region: glowing-gulch, rp: 5}
  - {turn: 5, region: half-life, rp: 20, from_players: 18}
  - {turn: 5, region: widows-seam, rp: 15, from_players: 23}
  - {turn: 5, region: ticking-hills, rp: 20, from_players: 27}
  - {turn: 5, region: glowing-gulch, rp: 20, from_players: 35}
  - {turn: 5, region: motherlode, rp: 20, from_players: 44}
  - {turn: 5, region: ticking-hills, rp: 20, from_players: 53}

  - {turn: 6, region: motherlode, rp: 50}
  - {turn: 6, region: glowing-gulch, rp: 20}
  - {turn: 6, region: half-life, rp: 10}
  - {turn: 6, region: widows-seam, rp: 5}
  - {turn: 6, region: ticking-hills, rp: 20, from_players: 18}
  - {turn: 6, region: green-deep, rp: 15, from_players: 23}
  - {turn: 6, region: last-chance, rp: 15, from_players: 27}
  - {turn: 6, region: widows-seam, rp: 20, from_players: 35}
  - {turn: 6, region: half-life, rp: 20, from_players: 44}
  - {turn: 6, region: last-chance, rp: 20, from_players: 53}

  - {turn: 7, region: ticking-hills, rp: 20}
  - {turn: 7, region: green-deep, rp: 15}
  - {turn: 7, region: last-chance, rp: 10}
  - {turn: 7, region: motherlode, rp: 5}
  - {turn: 7, region: glowing-gulch, rp: 15, from_players: 18}
  - {turn: 7, region: half-life, rp: 15, from_players: 23}
  - {turn: 7, region: widows-seam, rp: 15, from_players: 27}
  - {turn: 7, region: motherlode, rp: 20, from_players: 35}
  - {turn: 7, region: last-chance, rp: 20, from_players: 44}
  - {turn: 7, region: widows-seam, rp: 20, from_players: 53}

  - {turn: 8, region: motherlode, rp: 40}
  - {turn: 8, region: glowing-gulch, rp: 20}
  - {turn: 8, region: half-life, rp: 15}
  - {turn: 8, region: widows-seam, rp: 10}
  - {turn: 8, region: ticking-hills, rp: 20, from_players: 18}
  - {turn: 8, region: green-deep, rp: 15, from_players: 23}
  - {turn: 8, region: last-chance, rp: 20, from_players: 27}
  - {turn: 8, region: widows-seam, rp: 20, from_players: 35}
  - {turn: 8, region: half-life, rp: 20, from_players: 44}
  - {turn: 8, region: last-chance, rp: 20, from_players: 53}
