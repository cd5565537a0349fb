import type { Chapter } from './chapter.ts';

export const terms: Chapter = {
  heroes: [{ id: 'hero', name: { en: 'You', zh: '你' }, icon: '🧘', art: './art/hero.svg' }],
  elements: [
    { id: 'none', name: { en: 'Neutral', zh: '无属性' }, icon: '⚪', color: '#d9d4e8' },
    { id: 'water', name: { en: 'Water', zh: '水' }, icon: '💧', color: '#5cc8ff' },
    { id: 'fire', name: { en: 'Fire', zh: '火' }, icon: '🔥', color: '#ff8a5c' },
    { id: 'wind', name: { en: 'Wind', zh: '风' }, icon: '🍃', color: '#7ee8b0' },
    { id: 'earth', name: { en: 'Earth', zh: '土' }, icon: '⛰️', color: '#dcb46a' },
    { id: 'dark', name: { en: 'Dark', zh: '暗' }, icon: '🌑', color: '#b896ff' },
    { id: 'light', name: { en: 'Light', zh: '光' }, icon: '✨', color: '#ffe98a' },
  ],
  weathers: [
    { id: 'clear', name: { en: 'Clear', zh: '晴' }, icon: '☀️' },
    { id: 'cloudy', name: { en: 'Cloudy', zh: '多云' }, icon: '☁️' },
    { id: 'rain', name: { en: 'Rain', zh: '雨' }, icon: '🌦️' },
    { id: 'heavyRain', name: { en: 'Heavy Rain', zh: '大雨' }, icon: '🌧️' },
    { id: 'storm', name: { en: 'Storm', zh: '风暴' }, icon: '⛈️' },
    { id: 'snow', name: { en: 'Snow', zh: '雪' }, icon: '🌨️' },
    { id: 'heavySnow', name: { en: 'Heavy Snow', zh: '大雪' }, icon: '❄️' },
    { id: 'fog', name: { en: 'Fog', zh: '雾' }, icon: '🌫️' },
    { id: 'scorching', name: { en: 'Scorching', zh: '酷热' }, icon: '🌡️' },
  ],
  timesOfDay: [
    { id: 'dawn', name: { en: 'Dawn', zh: '黎明' }, icon: '🌅', color: '#ffd9c7' },
    { id: 'morning', name: { en: 'Morning', zh: '上午' }, icon: '🌤️', color: '#fffaf0' },
    { id: 'noon', name: { en: 'Noon', zh: '正午' }, icon: '🌞', color: '#ffffff' },
    { id: 'afternoon', name: { en: 'Afternoon', zh: '下午' }, icon: '⛅', color: '#fff1d6' },
    { id: 'dusk', name: { en: 'Dusk', zh: '黄昏' }, icon: '🌇', color: '#f5b79b' },
    { id: 'night', name: { en: 'Night', zh: '夜晚' }, icon: '🌙', color: '#8f96d6' },
    { id: 'midnight', name: { en: 'Midnight', zh: '午夜' }, icon: '🌌', color: '#686fb0' },
  ],
  seasons: [
    { id: 'spring', name: { en: 'Spring', zh: '春' }, icon: '🌸' },
    { id: 'summer', name: { en: 'Summer', zh: '夏' }, icon: '🌻' },
    { id: 'autumn', name: { en: 'Autumn', zh: '秋' }, icon: '🍁' },
    { id: 'winter', name: { en: 'Winter', zh: '冬' }, icon: '⛄' },
  ],
};
