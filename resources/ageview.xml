<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-plasma-age">
    <comment>Plasma age</comment>
    <icon name="ageview"/>
    <!-- The age encryption tool uses this extension too, so a file's first bytes decide. -->
    <glob pattern="*.age"/>
    <magic>
      <match type="string" offset="0" value="whatdoyousee"/>
      <match type="string" offset="0" value="notthedroids"/>
      <match type="string" offset="0" value="StartDateTime="/>
      <match type="little32" offset="0" value="0x0D874288"/>
    </magic>
  </mime-type>
  <mime-type type="application/x-plasma-page">
    <comment>Plasma page</comment>
    <icon name="ageview"/>
    <glob pattern="*.prp"/>
  </mime-type>
</mime-info>
