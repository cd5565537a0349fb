import { bareName } from '@game/kernel';
import type { Content, RealmDefinition, SagaView } from '@game/rpg-engine';
import { mediaUrl, Picture, useMusic } from '@game/ui';
import { memo, type CSSProperties, type ReactElement } from 'react';
import { useDriver, useDriverState } from '../driver/context.ts';
import { scatter, skyline } from './horizons.ts';

type Scene = RealmDefinition['scene'];

const MOTES = 26;
const NO_PROPS: readonly string[] = [];

export function sceneOf(content: Content, { place, realm }: SagaView): Scene {
  return {
    ...content.realms.get(realm).scene,
    ...(place.at === 'area' && content.areas.get(place.id).scene),
  };
}

const Skyline = memo(function Skyline({
  horizon,
  salt,
}: {
  horizon: Scene['horizon'];
  salt: number;
}): ReactElement {
  return (
    <svg className="rpg-skyline" viewBox="0 0 1600 400" preserveAspectRatio="none">
      {[0, 1, 2].map((layer) => (
        <path key={layer} d={skyline(horizon, layer, salt)} data-layer={layer} />
      ))}
    </svg>
  );
});

const Motes = memo(function Motes({ kind }: { kind: Scene['motes'] }): ReactElement {
  return (
    <div className="rpg-motes" data-kind={kind}>
      {Array.from({ length: MOTES }, (_, index) => (
        <i
          key={index}
          style={{
            left: `${100 * scatter(index, 1)}%`,
            top: `${85 * scatter(index, 2)}%`,
            fontSize: `${0.5 + scatter(index, 3)}rem`,
            animationDelay: `${-12 * scatter(index, 4)}s`,
          }}
        />
      ))}
    </div>
  );
});

/** The place's picture, or else one painted from its pack's colours, under the weather and the light of the hour. */
export function Backdrop(): ReactElement {
  const { content } = useDriver().game;
  const view = useDriverState((state) => state.view);
  const { place, sky } = view;
  const scene = sceneOf(content, view);
  const area = place.at === 'area' ? content.areas.get(place.id) : undefined;
  const salt = area?.level ?? 0;
  const props = area?.props ?? NO_PROPS;
  const hour = content.timesOfDay.get(sky.timeOfDay);
  const realm = content.realms.get(view.realm);
  const own = place.at === 'dungeon' ? content.dungeons.get(place.id) : area;
  const ownPicture = mediaUrl(own?.art);
  const realmPicture = mediaUrl(realm.art);
  // A realm's SVG can show each of its places differently, with `:target` rules.
  const part = area ? bareName(area.id) : place.at;
  const picture = ownPicture ?? (realmPicture && `${realmPicture}#${part}`);
  useMusic(own?.sound ?? realm.sound);
  const colors = {
    '--zenith': scene.sky[0],
    '--haze': scene.sky[1],
    '--ground': scene.ground,
    '--light': hour.color ?? 'white',
  };
  const air = (
    <>
      <div className="rpg-weather" data-weather={content.weathers.get(sky.weather).key} />
      <div className="rpg-light" />
    </>
  );
  if (picture)
    return (
      <div aria-hidden className="rpg-backdrop" style={colors as CSSProperties}>
        <img alt="" src={picture} draggable={false} className="rpg-scenery" />
        {!ownPicture && <Motes kind={scene.motes} />}
        {air}
      </div>
    );
  return (
    <div aria-hidden className="rpg-backdrop" data-at={place.at} style={colors as CSSProperties}>
      <div
        className="rpg-orb"
        style={{
          left: `${12 + (76 * content.timesOfDay.all.indexOf(hour)) / content.timesOfDay.all.length}%`,
        }}
      />
      <Skyline
        horizon={place.at === 'dungeon' || place.at === 'tower' ? 'ruins' : scene.horizon}
        salt={salt}
      />
      <div className="rpg-ground" />
      {[...props, ...props].map((icon, index, all) => (
        <Picture
          key={index}
          icon={icon}
          className="rpg-prop"
          style={{
            left: `${(96 * (index + 0.7 * scatter(index, salt))) / all.length}%`,
            marginTop: `${3 * scatter(index, salt + 5)}vh`,
            fontSize: `${3.5 + 3.5 * scatter(index, salt + 5)}vmin`,
          }}
        />
      ))}
      <Motes kind={scene.motes} />
      {air}
    </div>
  );
}
