- name: Unused rolls carry over
  actions: [{ type: roll }, { type: score, combo: tumble:chance }]
  expect: { view: { round: 2, rerolls: 3 } }
- name: A combo is spent once
  actions: [{ type: score, combo: tumble:pair }, { type: score, combo: tumble:pair }]
  expect: { error: { code: illegal }, view: { round: 2 } }
