import type { ReactNode } from 'react';
import { Tab, TabList, TabPanel, Tabs as AriaTabs } from 'react-aria-components';
import { usePlace } from '../shell/place.ts';

interface TabsProps {
  /** The name under which the choice is remembered, and by which `setPlace` can make it. */
  readonly place: string;
  readonly label: string;
  readonly tabs: readonly { id: string; title: ReactNode; content: ReactNode }[];
}

/** Fills its column. Only the chosen tab's content is mounted. */
export function Tabs({ place, label, tabs }: TabsProps): ReactNode {
  const [chosen, choose] = usePlace(place, tabs[0].id);
  const shown = tabs.find(({ id }) => id === chosen) ?? tabs[0];
  return (
    <AriaTabs
      className="stack fill"
      selectedKey={shown.id}
      onSelectionChange={(id) => choose(String(id))}
    >
      <TabList className="tabs" aria-label={label}>
        {tabs.map(({ id, title }) => (
          <Tab key={id} id={id}>
            {title}
          </Tab>
        ))}
      </TabList>
      <TabPanel key={shown.id} id={shown.id} className="stack fill">
        {shown.content}
      </TabPanel>
    </AriaTabs>
  );
}
