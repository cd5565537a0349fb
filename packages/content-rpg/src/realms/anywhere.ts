import type { Chapter } from '../chapter.ts';

/** Chance meetings that fit every realm. */
export const anywhere: Chapter = {
  adventures: [
    {
      id: 'barefoot-daoist',
      name: { en: 'The Barefoot Daoist', zh: '赤脚道人' },
      description: {
        en: 'However far you climb, he is there first, and has forgotten his purse.',
        zh: '不管你爬到多高，他总比你先到，而且总没带钱。',
      },
      icon: '🦶',
      choices: [
        {
          label: { en: 'Settle his bill', zh: '替他结账' },
          cost: 2,
          outcomes: [
            {
              weight: 3,
              text: {
                en: 'He says one sentence with his mouth full. It clears up a year of study.',
                zh: '他嚼着东西含糊说了一句，胜过你一年苦修。',
              },
              effects: [{ type: 'exp', times: 1.5 }],
            },
            {
              weight: 2,
              text: {
                en: 'He repays you with the pebbles from his pocket, which are not pebbles.',
                zh: '他掏出兜里的石子抵债。那可不是石子。',
              },
              effects: [{ type: 'stones', percent: 4 }],
            },
            { weight: 1, text: { en: 'He orders seconds.', zh: '他又添了两个菜。' } },
          ],
        },
        {
          label: { en: 'Ask for a sparring lesson', zh: '请他赐教' },
          outcomes: [
            {
              weight: 1,
              text: {
                en: 'You last three moves, and remember all of them.',
                zh: '你撑了三招，招招受用。',
              },
              effects: [
                { type: 'loseHp', percent: 10 },
                { type: 'exp', times: 1 },
              ],
            },
            {
              weight: 1,
              text: { en: 'You do not see the foot.', zh: '你没看清那只脚。' },
              effects: [{ type: 'loseHp', percent: 20 }],
            },
          ],
        },
      ],
    },
    {
      id: 'secret-manual-seller',
      name: { en: 'The Secret Manual Seller', zh: '卖秘籍的' },
      description: {
        en: 'A stranger says you have the bones of a genius. He says it to the next passerby too.',
        zh: '有人夸你骨骼清奇，转头又对下一个路人说了一遍。',
      },
      icon: '📚',
      choices: [
        {
          label: { en: 'Buy a manual', zh: '买一本' },
          cost: 2,
          outcomes: [
            {
              weight: 2,
              text: {
                en: 'To his surprise as much as yours, it is real.',
                zh: '居然是真的，他比你还吃惊。',
              },
              effects: [
                { type: 'exp', times: 1.5 },
                { type: 'status', status: 'might', rounds: 3 },
              ],
            },
            {
              weight: 1,
              text: { en: 'It is a cookbook, but a good one.', zh: '是本菜谱，不过写得真好。' },
              effects: [{ type: 'heal', percent: 30 }],
            },
            {
              weight: 1,
              text: {
                en: 'Page two says to buy volume two.',
                zh: '第二页写着：欲知后事，请购下册。',
              },
            },
          ],
        },
        {
          label: { en: 'Read it standing up', zh: '站着蹭书看' },
          outcomes: [
            {
              weight: 2,
              text: {
                en: 'You get through a useful chapter before he coughs.',
                zh: '趁他还没咳嗽，你看完了要紧的一章。',
              },
              effects: [{ type: 'exp', times: 0.5 }],
            },
            {
              weight: 1,
              text: {
                en: 'You were holding it upside down. So is your qi, now.',
                zh: '书拿倒了，真气也跟着倒了。',
              },
              effects: [{ type: 'status', status: 'hex', rounds: 3 }],
            },
          ],
        },
      ],
    },
    {
      id: 'chest-in-plain-sight',
      name: { en: 'A Chest in Plain Sight', zh: '路当中的宝箱' },
      description: {
        en: 'It sits in the middle of the way, unlocked and very still.',
        zh: '它摆在路当中，没上锁，安静得有些刻意。',
      },
      icon: '🧰',
      choices: [
        {
          label: { en: 'Open it', zh: '打开' },
          outcomes: [
            {
              weight: 2,
              text: { en: 'Sometimes a chest is just a chest.', zh: '有时候，宝箱真的只是宝箱。' },
              effects: [{ type: 'gold', times: 3 }],
            },
            {
              weight: 1,
              text: {
                en: 'Someone packed for a journey and never made it.',
                zh: '有人收拾好了行装，却没能上路。',
              },
              effects: [{ type: 'equipment' }],
            },
            {
              weight: 3,
              text: {
                en: 'It is bait, and the anglers are behind you.',
                zh: '这是饵，钓鱼的就在你身后。',
              },
              effects: [{ type: 'fight', count: 2 }],
            },
          ],
        },
        {
          label: { en: 'Burn a seeking charm first', zh: '先烧一张探路符' },
          cost: 1,
          outcomes: [
            {
              weight: 3,
              text: {
                en: 'The charm finds a needle in the lock, and a purse beneath it.',
                zh: '符纸探出锁眼里一根毒针，针下一袋钱。',
              },
              effects: [{ type: 'gold', times: 3 }],
            },
            {
              weight: 1,
              text: { en: 'The charm confirms that it is empty.', zh: '符纸确认：是空的。' },
            },
          ],
        },
        {
          label: { en: 'Walk around it', zh: '绕着走' },
          outcomes: [{ text: { en: 'Behind you, something sighs.', zh: '身后传来一声叹息。' } }],
        },
      ],
    },
    {
      id: 'somebody-elses-tribulation',
      name: { en: "Somebody Else's Tribulation", zh: '别人的天劫' },
      description: {
        en: 'A thundercloud is looking for a Daoist Zhang. It wonders if you would sign for him.',
        zh: '一朵劫云找不着张道友，问你能不能代签。',
      },
      icon: '🌩️',
      choices: [
        {
          label: { en: 'Take the bolt', zh: '替他挨一下' },
          outcomes: [
            {
              weight: 3,
              text: {
                en: 'It hurts in places you did not know you could cultivate.',
                zh: '疼是真疼，经脉也是真通了。',
              },
              effects: [
                { type: 'loseHp', percent: 20 },
                { type: 'exp', times: 1.5 },
              ],
            },
            {
              weight: 1,
              text: {
                en: 'Daoist Zhang has evidently done something dreadful.',
                zh: '看来张道友造的孽不小。',
              },
              effects: [{ type: 'loseHp', percent: 30 }],
            },
          ],
        },
        {
          label: { en: 'Tip it and give directions', zh: '塞点茶钱，指个路' },
          cost: 1,
          outcomes: [
            {
              weight: 3,
              text: {
                en: 'It leaves you a spare spark for your trouble.',
                zh: '劫云过意不去，留了颗雷给你。',
              },
              effects: [{ type: 'item', item: 'thunder-pearl' }],
            },
            {
              weight: 1,
              text: {
                en: 'Daoist Zhang has friends, and they heard you.',
                zh: '张道友的朋友恰好听见了。',
              },
              effects: [{ type: 'fight' }],
            },
          ],
        },
        {
          label: { en: 'Say you are new here', zh: '推说不是本地人' },
          outcomes: [
            {
              text: {
                en: 'It drifts off, rumbling about addresses.',
                zh: '劫云嘟囔着地址不详，飘走了。',
              },
            },
          ],
        },
      ],
    },
    {
      id: 'shrine-to-nobody',
      name: { en: 'Shrine to Nobody', zh: '无名小庙' },
      description: {
        en: 'The name has worn off the tablet. Whoever it is has swept the step.',
        zh: '牌位上的字早磨平了，台阶却扫得很干净。',
      },
      icon: '🛕',
      choices: [
        {
          label: { en: 'Light incense', zh: '上一炷香' },
          cost: 1,
          outcomes: [
            {
              weight: 3,
              text: {
                en: 'It has been a long time since anyone did. The blessing is enormous.',
                zh: '太久没人来了，这份保佑给得格外足。',
              },
              effects: [
                { type: 'heal', percent: 25 },
                { type: 'status', status: 'ward', rounds: 2 },
              ],
            },
            { weight: 1, text: { en: 'The god is out.', zh: '神仙不在家。' } },
          ],
        },
        {
          label: { en: 'Borrow from the offering box', zh: '向功德箱借点' },
          outcomes: [
            {
              weight: 1,
              text: { en: 'Nobody objects.', zh: '没人反对。' },
              effects: [{ type: 'gold', times: 2 }],
            },
            {
              weight: 1,
              text: {
                en: 'Nobody objects, with great force.',
                zh: '没人反对，只是房梁恰好掉了下来。',
              },
              effects: [
                { type: 'loseHp', percent: 15 },
                { type: 'status', status: 'weak', rounds: 2 },
              ],
            },
          ],
        },
        {
          label: { en: 'Rest under the eaves', zh: '在檐下歇脚' },
          outcomes: [
            {
              text: { en: 'You wake with a blanket over you.', zh: '醒来时，身上多了条毯子。' },
              effects: [{ type: 'heal', percent: 10 }],
            },
          ],
        },
      ],
    },
    {
      id: 'parcel-from-granny',
      name: { en: 'A Parcel from Granny', zh: '婆婆寄来的包裹' },
      description: {
        en: 'A courier crane has followed you all the way from Pearl Lantern Town. There is postage due.',
        zh: '一只仙鹤从珠灯镇一路追到这儿，包裹是到付的。',
      },
      icon: '📦',
      choices: [
        {
          label: { en: 'Pay the postage', zh: '付邮费' },
          cost: 2,
          outcomes: [
            {
              weight: 3,
              text: {
                en: 'Medicine, tea and a note asking whether you are eating.',
                zh: '丹药，茶叶，还有张字条，问你吃饭了没有。',
              },
              effects: [
                { type: 'item', item: 'healing-potion' },
                { type: 'item', item: 'spirit-tea' },
              ],
            },
            {
              weight: 1,
              text: {
                en: 'She has knitted you something. It is surprisingly battleworthy.',
                zh: '婆婆亲手给你做了样东西，竟然很能打。',
              },
              effects: [{ type: 'equipment' }],
            },
          ],
        },
        {
          label: { en: 'Haggle with the crane', zh: '跟仙鹤讲价' },
          outcomes: [
            {
              weight: 1,
              text: {
                en: 'It settles for eating half. The rest tastes of home.',
                zh: '它吃掉一半抵了邮费。剩下那一半，是家里的味道。',
              },
              effects: [{ type: 'heal', percent: 20 }],
            },
            {
              weight: 1,
              text: { en: 'The crane has a beak and a schedule.', zh: '仙鹤赶时间，而且嘴很尖。' },
              effects: [{ type: 'loseHp', percent: 10 }],
            },
          ],
        },
      ],
    },
  ],
};
