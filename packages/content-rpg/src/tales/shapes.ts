import type { TaleData } from '@game/rpg-engine/authoring';

/** Stories, and the whole sentences that they are made of, with capitals and full stops. */
export const shapes: readonly TaleData[] = [
  {
    id: 'story',
    symbol: 'story',
    lines: [
      { en: '{origin} {event} {warning}', zh: '{origin}{event}{warning}' },
      {
        en: 'Of {area} they say this: {making}. {event} {rumour}',
        zh: '关于{area}，人们是这么说的：{making}。{event}{rumour}',
      },
      {
        en: '{origin} All was quiet until {when}, when {incident}. {rumour}',
        zh: '{origin}此地一向太平，直到{when}，{incident}。{rumour}',
      },
      {
        en: 'According to {teller}, {area} began when {founding}. {event} {warning}',
        zh: '据{teller}说，当年{founding}，这才有了{area}。{event}{warning}',
      },
      {
        en: '{origin} Later, {visitor} came looking for {prize}, and {fate}. {omen}',
        zh: '{origin}后来，{visitor}来此寻找{prize}，{fate}。{omen}',
      },
      {
        en: 'There was no such place as {area} until {founding}. Then, in {when}, {incident}. {warning}',
        zh: '世上本没有{area}，后来{founding}，这才有了它。到了{when}，{incident}。{warning}',
      },
    ],
  },
  {
    id: 'origin',
    symbol: 'origin',
    lines: [
      {
        en: 'The story of {area} begins on the day {founding}.',
        zh: '{area}的故事，得从很久以前说起：那一天，{founding}。',
      },
      {
        en: 'Long ago {founding}, and the result was {area}.',
        zh: '很久以前，{founding}，于是便有了{area}。',
      },
      {
        en: 'The oldest map in {town} has a note beside {area}: {making}.',
        zh: '{town}最老的舆图上，{area}旁边注着一行小字：{making}。',
      },
      {
        en: 'Ask about {area}, and {teller} will tell you that {making}.',
        zh: '若问起{area}，{teller}会告诉你：{making}。',
      },
      {
        en: 'Nobody planned {area}; it is simply that {founding}.',
        zh: '{area}并非谁有意为之，只因当年{founding}。',
      },
      {
        en: 'Few places in the {realm} realm are older than {area}, which appeared when {founding}.',
        zh: '{realm}之境少有比{area}更老的地方，当年{founding}，它便出现了。',
      },
    ],
  },
  {
    id: 'event',
    symbol: 'event',
    lines: [
      { en: 'In {when}, {incident}.', zh: '{when}，{incident}。' },
      {
        en: 'Once, {visitor} went there in search of {prize}, and {fate}.',
        zh: '曾有{visitor}去那里寻找{prize}，{fate}。',
      },
      {
        en: 'People still talk about the time {incident}.',
        zh: '有一回，{incident}，这事人们至今还在念叨。',
      },
      {
        en: 'It was there that {visitor} gambled away {prize}, and {fate}.',
        zh: '{visitor}曾在那里赌输了{prize}，{fate}。',
      },
      {
        en: 'Hardly anyone went there until {incident}.',
        zh: '那里原本少有人去，直到有一天，{incident}。',
      },
      {
        en: 'In {when}, {visitor} hid {prize} there, and {fate}.',
        zh: '{when}，{visitor}把{prize}藏在了那里，{fate}。',
      },
    ],
  },
  {
    id: 'warning',
    symbol: 'warning',
    lines: [
      { en: 'If {sign}, turn back.', zh: '若是{sign}，趁早回头。' },
      { en: 'Travellers are advised to {advice}.', zh: '奉劝过路人一句：{advice}。' },
      {
        en: 'When {sign}, the one they call {enemy} is not far off.',
        zh: '一旦{sign}，{enemy}就离你不远了。',
      },
      {
        en: 'In {town} they teach children two things: to {advice}, and to run at the name {enemy}.',
        zh: '{town}的孩子从小就学两件事：一是{advice}，二是听见“{enemy}”撒腿就跑。',
      },
      {
        en: 'Those who come back all give the same advice: {advice}.',
        zh: '活着回来的人都是同一句话：{advice}。',
      },
      {
        en: 'A sign at the edge says only “{enemy}”, and the rest has been bitten off.',
        zh: '路口的牌子上只剩“{enemy}”几个字，其余的被咬掉了。',
      },
    ],
  },
  {
    id: 'rumour',
    symbol: 'rumour',
    lines: [
      {
        en: 'They say that {prize} can still be found there, on days when {sign}.',
        zh: '听说每逢{sign}，还能在那里找到{prize}。',
      },
      {
        en: 'Rumour has it that the one called {enemy} knows the whole story, and is tired of being asked.',
        zh: '传闻{enemy}知道全部内情，只是被问烦了。',
      },
      {
        en: 'A buyer in {town} is still offering a fortune for {prize}, no questions asked.',
        zh: '{town}至今有人重金求购{prize}，不问来路。',
      },
      {
        en: 'Some say it will all happen again the next time {sign}.',
        zh: '有人说，哪天{sign}，旧事还会重演。',
      },
      { en: '{warning}', zh: '{warning}' },
    ],
  },
  {
    id: 'omen',
    symbol: 'omen',
    lines: [
      {
        en: 'To this day, {sign} whenever the story is told.',
        zh: '直到今天，每当有人讲起这段往事，总会赶上{sign}。',
      },
      {
        en: 'Anyone with the same idea had better {advice}.',
        zh: '谁要是也动了这个念头，可得记住：{advice}。',
      },
      {
        en: 'The one called {enemy} is said to have it now.',
        zh: '据说那东西如今落在了{enemy}那里。',
      },
      { en: '{warning}', zh: '{warning}' },
    ],
  },
];
