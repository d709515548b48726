# yaml-language-server: $schema=scenario.schema.json
worlds:
  - id: targol
    name: Targol
    capital: yes
    bag: {black: 7, white: 3, blue: 3, orange: 2}
    blurb: The capital, all black glass and searchlights. Every speck of radium is dug here.
  - id: fangoria
    name: Fangoria
    bag: {black: 3, white: 5, blue: 5, orange: 2}
    blurb: A jungle in which most of the flowers have teeth. Zing grows nowhere else.
  - id: cindra
    name: Cindra
    bag: {black: 3, white: 4, blue: 2, orange: 6}
    pollution: 1
    blurb: Volcanoes with factories on top. It alone makes Widgets, and it coughs.
  - id: zephyr
    name: Zephyr
    bag: {black: 3, white: 3, blue: 4, orange: 5}
    blurb: Cities hung from balloons, over a sky with no bottom. Fuel is cheap, and smoking is treason.
  - id: rime
    name: Rime
    bag: {black: 4, white: 3, blue: 2, orange: 6}
    blurb: A frozen library the size of a planet. It sells learning and {ice}, in a whisper.
  - id: skarn
    name: Skarn
    bag: {black: 5, white: 3, blue: 6, orange: 1}
    blurb: Red sand, war drums and an arena in every village. Its one crop is soldiers.
  - id: lagoona
    name: Lagoona
    bag: {black: 3, white: 5, blue: 4, orange: 3}
    blurb: One warm ocean, dotted with opera houses. It exports {pearls}, Inspiration and gossip.

# A region with a Base is held by the Base's owner. The radium fields are held by nobody.
regions:
  - {id: throne, name: Obsidian Throne, world: targol, holder: emperor}
  - {id: ministries, name: Avenue of Ministries, world: targol, holder: marshal}
  - {id: engine, name: Gravity Works, world: targol, holder: engineer}
  - {id: terraces, name: Hanging Terraces, world: targol}
  - {id: exchange, name: Bullion Street, world: targol}
  - {id: undercity, name: The Undercity, world: targol}
  - {id: motherlode, name: The Motherlode, world: targol}
  - {id: glowing-gulch, name: Glowing Gulch, world: targol}
  - {id: half-life, name: Half-Life Flats, world: targol}
  - {id: widows-seam, name: Widow's Seam, world: targol}
  - {id: ticking-hills, name: Ticking Hills, world: targol}
  - {id: green-deep, name: Green Deep, world: targol}
  - {id: last-chance, name: Last Chance Crater, world: targol}
  - {id: paupers-scrape, name: Pauper's Scrape, world: targol}
  - {id: dim-hollow, name: Dim Hollow, world: targol}

  - {id: canopy, name: High Canopy, world: fangoria}
  - {id: hothouses, name: Venom Vale, world: fangoria}
  - {id: mire, name: The Hungry Mire, world: fangoria}
  - {id: crash-site, name: The Crash Site, world: fangoria, holder: professor}

  - {id: caldera, name: The Caldera, world: cindra}
  - {id: anvil, name: Anvil Plain, world: cindra}
  - {id: slagheaps, name: The Slagheaps, world: cindra}

  - {id: updraught, name: The Updraught, world: zephyr}
  - {id: storm-belt, name: Storm Belt, world: zephyr}
  - {id: underslung, name: The Underslung, world: zephyr}

  - {id: aurora, name: Aurora Peaks, world: rime}
  - {id: stacks, name: The Long Stacks, world: rime}
  - {id: floes, name: The Floes, world: rime}

  - {id: mesa, name: Skull Mesa, world: skarn}
  - {id: proving-ground, name: Proving Ground, world: skarn}
  - {id: dust-bowl, name: The Dust Bowl, world: skarn}

  - {id: atoll, name: Gilded Atoll, world: lagoona}
  - {id: promenade, name: The Promenade, world: lagoona}
  - {id: shallows, name: The Shallows, world: lagoona}
