id: tidefall
title: Tidefall
tagline: Dive into a drowned city, and bring the tide down on what lives there.
game: cards
packs: [./pack.yaml, ./pt.po]
languages: [en, pt]
picture: ./art/title.svg
icon: ./art/icon.svg
theme:
  colors:
    background: '#061826'
    panel: '#0d2a3f'
    border: '#2a5a73'
    text: '#eaf8f8'
    muted: '#9cc0cc'
    accent: '#ffc857'
  fonts:
    title: Georgia, serif
