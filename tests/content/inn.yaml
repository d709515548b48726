game: inn
name: The Boar
lamps: on
rooms:
  - id: bar
    name: Public bar
    doors: [[0, 1], [4, 2]]
    menu:
      - name: Stew
        price: 2.125
        effects:
          - {do: heal, amount: 2}
          - {do: say, words: "Hot, isn't it?", then: [{do: heal}]}
  - {id: cellar, name: Cellar}
guests:
  - id: asa
    name: Åsa Lindström
    skills: {wit: 2, brawn: -1}
    asleep: yes
    purse: {gold: 2, tin: 5}
    aliases: [Red, "Åsa, the Bold"]
    goals:
      - Find the cook, then leave.
      - '"Never" pay.'
  - {id: rene, name: René, room: cellar, mood: hot_headed, age: null, motto: ""}
