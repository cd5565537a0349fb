- name: 1. A spark deals 3 at turn end, and is no attack
  game: cards
  player: { statuses: { strength: 5 } }
  draw: [strike_a_spark]
  enemies: [{ hp: 50, statuses: { vulnerable: 3 } }]
  actions: [{ play: strike_a_spark }, endTurn, endTurn]
  expect: { player: { tokens: [spark_token] }, enemies: [{ hp: 44 }] }
- name: 1. A full row first fires and removes its oldest
  player: { tokens: [spark_token, gloom, gloom], statuses: { strength: 5 } }
  draw: [strike_a_spark]
  enemies: [{ hp: 50 }]
  actions: [{ play: strike_a_spark }]
  expect: { energy: 2, player: { tokens: [gloom, gloom, spark_token] }, enemies: [{ hp: 42 }] }
- name: 2. Each gloom has its own number, and hits the enemy with least HP
  draw: [gather_gloom, gather_gloom, double_discharge, double_discharge]
  enemies: [{ hp: 90 }, { hp: 80 }]
  actions:
    - play: gather_gloom
    - endTurn
    - play: gather_gloom
    - endTurn
    - play: double_discharge
    - play: double_discharge
  expect: { player: { tokens: [] }, enemies: [{ hp: 90 }, { hp: 20 }] }
- name: 3. The oldest token is fired twice and removed once
  player: { tokens: [spark_token, gloom] }
  draw: [double_discharge]
  enemies: [{ hp: 50 }]
  actions: [{ play: double_discharge }]
  expect: { player: { tokens: [gloom] }, enemies: [{ hp: 34 }] }
- name: 3. With an empty row it does nothing
  draw: [double_discharge]
  enemies: [{ hp: 50 }]
  actions: [{ play: double_discharge }]
  expect: { energy: 2, enemies: [{ hp: 50 }] }
- name: 4. A slot goes with the newest token, and amounts rise by 2
  player: { tokens: [spark_token, spark_token, gloom] }
  draw: [narrow_focus, strike_a_spark]
  enemies: [{ hp: 50 }]
  actions: [{ play: narrow_focus }, { play: strike_a_spark }, endTurn]
  expect: { player: { tokens: [spark_token, spark_token] }, enemies: [{ hp: 30 }] }
- name: 5. Fury replaces Stillness, which gives 2 energy, and doubles damage dealt
  draw: [settle_down, flare_up, flare_up, strike]
  enemies: [{ hp: 50 }]
  actions: [{ play: settle_down }, { play: flare_up }, { play: flare_up }, { play: strike }]
  expect: { energy: 3, player: { statuses: { fury_mode: 1 } }, enemies: [{ hp: 38 }] }
- name: 5. Fury doubles damage taken
  player: { hp: 50 }
  draw: [flare_up]
  enemies: [{ hp: 50, moves: [[{ type: damage, amount: 7 }]] }]
  actions: [{ play: flare_up }, endTurn]
  expect: { player: { hp: 36 } }
- name: 5. Entering Stillness again does nothing, and any way out gives 2 energy
  draw: [settle_down, settle_down, empty_mind]
  enemies: [{ hp: 50 }]
  actions: [{ play: settle_down }, { play: settle_down }, { play: empty_mind }]
  expect: { energy: 3, player: { statuses: {} } }
- name: 6. At 10 Devotion, Radiance gives 3 energy and triples damage
  player: { statuses: { devotion: 8 } }
  draw: [kneel, strike]
  enemies: [{ hp: 50 }]
  actions: [{ play: kneel }, { play: strike }]
  expect:
    { energy: 4, player: { statuses: { devotion: 2, radiant_mode: 1 } }, enemies: [{ hp: 32 }] }
- name: 6. Devotion from an enemy counts too, and Radiance ends at turn start
  player: { statuses: { devotion: 8 } }
  enemies: [{ hp: 50, moves: [[{ type: status, status: devotion, stacks: 3 }]] }]
  actions: [endTurn]
  expect: { player: { statuses: { devotion: 1 } } }
- name: 7. Vulnerable brings 1 Weak, and another debuff does not
  player: { relics: [victors_sash] }
  draw: [bash, powder_mark]
  enemies: [{ hp: 50 }, { hp: 50 }]
  actions: [{ play: bash, target: 1 }, { play: powder_mark, target: 0 }]
  expect:
    enemies: [{ statuses: { volatile: 1 } }, { statuses: { vulnerable: 2, weak: 1 } }]
- name: 8. Two stacks cancel two debuffs of any size
  draw: [raise_ward]
  enemies:
    - hp: 50
      moves:
        - - { type: status, status: weak, stacks: 5 }
          - { type: status, status: dexterity, stacks: 1 }
          - { type: status, status: vulnerable, stacks: 1 }
          - { type: status, status: frail, stacks: 2 }
  actions: [{ play: raise_ward }, endTurn]
  expect: { player: { statuses: { dexterity: 1, frail: 2 } } }
- name: 9. A fatal loss leaves half of max HP
  player: { hp: 5, maxHp: 81, relics: [shed_tail] }
  enemies: [{ hp: 50, moves: [[{ type: damage, amount: 99 }]] }]
  actions: [endTurn]
  expect: { outcome: ongoing, player: { hp: 40 } }
- name: 9. It works once a run
  player: { hp: 5, relics: [shed_tail] }
  enemies: [{ hp: 50, moves: [[{ type: damage, amount: 99 }]] }]
  actions: [endTurn, nextBattle, endTurn]
  expect: { outcome: defeat }
- name: 10. After the 3 cards, no draw works this turn
  draw:
    &study [
      deep_study,
      deep_study,
      defend,
      defend,
      defend,
      strike,
      strike,
      strike,
      bash,
      bash,
      bash,
      bash,
      bash,
    ]
  enemies: [{ hp: 50 }]
  actions: [{ play: deep_study }, { play: deep_study }]
  expect: { hand: [defend, defend, defend, strike, strike, strike] }
- name: 10. The next turn draws as usual
  draw: *study
  enemies: [{ hp: 50 }]
  actions: [{ play: deep_study }, endTurn]
  expect: { hand: [bash, bash, bash, bash, bash] }
- name: 11. The picked card stays
  draw:
    &plans [
      plan_ahead,
      bash,
      defend,
      defend,
      defend,
      strike,
      strike,
      strike,
      strike,
      strike,
      kneel,
      kneel,
      kneel,
      kneel,
      kneel,
    ]
  enemies: [{ hp: 50 }]
  actions: [{ play: plan_ahead }, endTurn, { choose: bash }]
  expect: { hand: [bash, strike, strike, strike, strike, strike] }
- name: 11. It stays for that turn end only
  draw: *plans
  enemies: [{ hp: 50 }]
  actions: [{ play: plan_ahead }, endTurn, { choose: bash }, endTurn, done]
  expect: { hand: [kneel, kneel, kneel, kneel, kneel] }
- name: 12. Two uses each bring 3 copies next turn
  draw:
    [
      recurring_dream,
      recurring_dream,
      blood_price,
      blood_price,
      bash,
      defend,
      defend,
      defend,
      defend,
    ]
  enemies: [{ hp: 50 }]
  actions:
    - play: blood_price
    - play: recurring_dream
    - choose: blood_price
    - play: blood_price
    - play: recurring_dream
    - endTurn
  expect:
    aside: []
    hand: [blood_price, blood_price, blood_price, bash, bash, bash, defend, defend, defend, defend]
- name: 12. They are copies of the card as it was when picked
  draw: [blood_price, recurring_dream, strike, hone_all]
  enemies: [{ hp: 50 }]
  actions:
    [
      { play: blood_price },
      { play: recurring_dream },
      { choose: strike },
      { play: hone_all },
      endTurn,
    ]
  expect: { hand: [strike, strike, strike, strike+, blood_price, recurring_dream, hone_all] }
- name: 12. The copies wait until then
  draw: [recurring_dream, bash]
  enemies: [{ hp: 50 }]
  actions: [{ play: recurring_dream }]
  expect: { hand: [bash], aside: [bash, bash, bash] }
- name: 13. The made attack costs 0 this turn
  seed: 1
  player: { character: ironclad }
  draw: [conjured_blade]
  enemies: [{ hp: 50 }]
  actions: [{ play: conjured_blade }]
  expect: { costs: [0] }
- name: 13. Afterwards it has its printed cost
  seed: 1
  player: { character: ironclad }
  draw: [conjured_blade]
  enemies: [{ hp: 50 }]
  actions: [{ play: conjured_blade }, endTurn]
  expect: { costs: [2, 1] }
- name: 14. Tagged cards count in the draw pile, hand and discards, itself included
  draw: [drilled_cut, practice_cut, practice_cut, strike, defend, practice_cut, defend]
  enemies: [{ hp: 50 }]
  actions: [{ play: practice_cut }, { play: drilled_cut }]
  expect: { enemies: [{ hp: 29 }] }
- name: 15. Each loss of HP takes 1 off, in whichever pile
  draw: [blood_price, defend, defend, defend, defend, grudge_blow, strike, strike, strike, strike]
  enemies: [{ hp: 50, moves: [[{ type: damage, amount: 4, times: 2 }]] }]
  actions: [{ play: blood_price }, endTurn, { play: grudge_blow }]
  expect: { energy: 2, enemies: [{ hp: 32 }] }
- name: 15. It stops at 0
  draw: [grudge_blow]
  enemies: [{ hp: 50, moves: [[{ type: damage, amount: 1, times: 6 }]] }]
  actions: [endTurn, { play: grudge_blow }]
  expect: { energy: 3 }
- name: 15. The next battle starts at 4 again
  draw: [grudge_blow]
  enemies: [{ hp: 50, moves: [[{ type: damage, amount: 1, times: 6 }]] }]
  actions: [endTurn, nextBattle]
  expect: { costs: [4] }
- name: 16. Two curses in the hand take 2 a card, and one in the draw pile nothing
  player: { hp: 50 }
  draw: [splinter_curse, splinter_curse, defend, defend, strike, splinter_curse]
  enemies: [{ hp: 50 }]
  actions: [{ play: defend }, { play: defend }]
  expect: { player: { hp: 46 } }
- name: 17. The top card is played for free, sets off play hooks and is exhausted
  player: { hp: 50 }
  draw: [wild_draw, splinter_curse, defend, defend, defend, bash, strike]
  enemies: [{ hp: 50 }]
  actions: [{ play: wild_draw }]
  expect:
    energy: 2
    player: { hp: 48 }
    enemies: [{ hp: 42 }]
    exhaust: [bash]
    discard: [wild_draw]
    draw: [strike]
- name: 17. An empty draw pile is reshuffled first
  draw: [wild_draw, strike]
  enemies: [{ hp: 50 }]
  actions: [{ play: strike }, { play: wild_draw }]
  expect: { enemies: [{ hp: 38 }], exhaust: [strike] }
- name: 18. Sifting sets off no discard hooks, and gives 3 Block once, even with no pick
  player: { relics: [scrap_basket] }
  draw: [open_eyes, sift_through, sift_through, defend, defend, strike, bash, kneel, defend]
  enemies: [{ hp: 50 }]
  actions:
    - play: open_eyes
    - play: sift_through
    - choose: strike
    - choose: kneel
    - done
    - play: sift_through
    - done
  expect:
    player: { block: 6 }
    draw: [bash, defend]
    discard: [strike, kneel, sift_through, sift_through]
- name: 19. Deaths chain, as plain damage
  draw: [powder_mark, powder_mark, strike]
  enemies: [{ hp: 6 }, { hp: 5 }, { hp: 50, statuses: { vulnerable: 2 } }]
  actions: [{ play: powder_mark, target: 0 }, { play: powder_mark, target: 1 }, { play: strike }]
  expect: { player: { hp: 80 }, enemies: [{ hp: 0 }, { hp: 0 }, { hp: 39 }] }
- name: 20. It is refused while a skill is held
  draw: [all_in, strike, defend]
  enemies: [{ hp: 50 }]
  actions: [{ play: all_in }]
  expect: { error: { code: unplayable } }
- name: 20. With only attacks it deals 14
  draw: [all_in, strike, defend]
  enemies: [{ hp: 50 }]
  actions: [{ play: defend }, { play: all_in }]
  expect: { enemies: [{ hp: 36 }] }
- name: 21. An attack in the turn before refunds 1
  draw: [strike, second_beat]
  enemies: [{ hp: 50 }]
  actions: [{ play: strike }, endTurn, { play: second_beat }]
  expect: { energy: 3, enemies: [{ hp: 37 }] }
- name: 21. A skill in between does not
  draw: [strike, defend, second_beat]
  enemies: [{ hp: 50 }]
  actions: [{ play: strike }, { play: defend }, { play: second_beat }]
  expect: { energy: 0 }
- name: 22. Each hit and each loss is 1, until the round ends
  player: { hp: 50 }
  draw: [phase_out]
  enemies:
    - hp: 50
      moves:
        [[{ type: damage, amount: 9, times: 2 }, { type: loseHp, amount: 7, target: opponent }]]
  actions: [{ play: phase_out }, endTurn]
  expect: { player: { hp: 47, statuses: {} } }
- name: 22. A hit is capped before Block
  player: { hp: 50 }
  draw: [phase_out, defend]
  enemies: [{ hp: 50, moves: [[{ type: damage, amount: 9, times: 4 }]] }]
  actions: [{ play: phase_out }, { play: defend }, endTurn]
  expect: { player: { hp: 50 } }
- name: 23. Own cards give Strength, and enemies and poison do not
  player: { hp: 50, statuses: { poison: 1 } }
  draw: [toughen, blood_price, splinter_curse]
  enemies: [{ hp: 50, moves: [[{ type: damage, amount: 4 }]] }]
  actions: [{ play: toughen }, { play: blood_price }, endTurn]
  expect: { player: { hp: 40, statuses: { scar_tissue: 1, strength: 3 } } }
- name: 24. X is 2 higher, also with no energy
  player: { relics: [unknown_reagent] }
  draw: [spinning_cut, spinning_cut]
  enemies: [{ hp: 50 }]
  actions: [{ play: spinning_cut }, { play: spinning_cut }]
  expect: { energy: 0, enemies: [{ hp: 15 }] }
- name: 25. The further option gives 2 max HP and forgoes the cards
  player: { relics: [alms_bowl] }
  seed: 1
  draw: [strike]
  enemies: [{ hp: 1 }]
  actions: [{ enter: lucky_find }, { take: 1 }]
  expect:
    player: { maxHp: 82 }
    deck: [strike]
    offers: [{ kind: option, taken: true }]
- name: 25. Taking a card forgoes the option
  player: { relics: [alms_bowl] }
  enemies: [{ hp: 1 }]
  actions: [{ enter: lucky_find }, { take: 0 }]
  expect: { player: { maxHp: 80 }, offers: [{ kind: card, taken: true }] }
- name: 26. Three lifts give 3 Strength in every later battle
  player: { relics: [stone_weight] }
  enemies: [{ hp: 50 }]
  actions:
    - enter: rest
    - choose: 1
    - enter: rest
    - choose: 1
    - enter: rest
    - choose: 1
    - nextBattle
    - nextBattle
  expect: { player: { statuses: { strength: 3 }, variables: { lifts: 3 } } }
- name: 26. There is no fourth lift
  player: { relics: [stone_weight], variables: { lifts: 3 } }
  enemies: [{ hp: 50 }]
  actions: [{ enter: rest }]
  expect: { choices: 1 }
- name: 27. One shuffle, no discard hooks, and 4 cards
  player: { relics: [scrap_basket, riffle_clip] }
  draw: [fresh_start, strike, strike, strike, strike, strike]
  enemies: [{ hp: 50 }]
  actions: [{ play: strike }, { play: fresh_start }]
  expect:
    player: { block: 4 }
    hand: [strike, strike, strike, strike]
    draw: [strike]
    discard: []
- name: 28. It heals by the HP really lost
  player: { hp: 50, statuses: { strength: 2 } }
  draw: [red_harvest]
  enemies: [{ hp: 2 }, { hp: 50 }, { hp: 50, statuses: { phased: 1 } }]
  actions: [{ play: red_harvest }]
  expect: { player: { hp: 59 }, enemies: [{ hp: 0 }, { hp: 44 }, { hp: 49 }] }
- name: 29. Three cards are offered
  draw: [rummage_around]
  enemies: [{ hp: 50 }]
  actions: [{ play: rummage_around }]
  expect: { choices: 3, hand: [] }
- name: 29. The pick joins the hand, and not the deck
  seed: 2
  player: { character: ironclad }
  draw: [rummage_around]
  enemies: [{ hp: 50 }]
  actions: [{ play: rummage_around }, { choose: 1 }]
  expect: { choices: 0, costs: [2], discard: [rummage_around], deck: [rummage_around] }
- name: 30. Another turn follows, with no enemy move and no decay
  player: { hp: 50, statuses: { frail: 2 } }
  draw: [stolen_moment, defend, defend, defend, defend, strike, strike, strike, strike, strike]
  enemies:
    - hp: 50
      statuses: { vulnerable: 1 }
      moves: [[{ type: damage, amount: 7 }], [{ type: damage, amount: 20 }]]
  actions: [{ play: stolen_moment }]
  expect:
    turn: 2
    energy: 3
    hand: [strike, strike, strike, strike, strike]
    player: { hp: 50, statuses: { frail: 2 } }
    enemies: [{ statuses: { vulnerable: 1 }, intent: { total: 7 } }]
- name: An enemy with no Strength hits for 10, then 7, then 10
  player: { hp: 50 }
  draw: [brief_shackles]
  enemies: [{ hp: 50, moves: [[{ type: damage, amount: 10 }]] }]
  actions: [endTurn, { play: brief_shackles }, endTurn, endTurn]
  expect: { player: { hp: 23 }, enemies: [{ statuses: {} }] }
