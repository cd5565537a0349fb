- name: Unused rolls carry over
  actions: [{ type: roll }, { type: score, combo: chance }]
  expect: { view: { round: 2, rerolls: 3 } }
- name: A combo is spent once
  actions: [{ type: score, combo: pair }, { type: score, combo: pair }]
  expect: { error: { code: illegal }, view: { round: 2 } }
