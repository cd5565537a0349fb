import { expect, test } from 'vitest';
import { clip, hang } from '../src/output/layout.ts';

test('a line of Chinese does not begin with a full stop', () => {
  expect(hang('', '有只鞋还在原地。趁早回头', 14)).toEqual(['有只鞋还在原', '地。趁早回头']);
});

test('Chinese after a space is cut at the edge, not at the space', () => {
  for (let size = 6; size < 30; size++)
    expect(clip(`ab  ${'字'.repeat(size)}`, 13)).toBe('ab  字字字字…');
});
