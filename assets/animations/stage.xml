<!-- A device is "working" while it is on. What has a size or a pace of its own is moved by the view. -->
<animations rigs="lever">
  <animation actions="idle">
    <track bone="stick">
      <key tick="0" turn="20"/>
      <key tick="4" turn="-46" ease="out"/>
      <key tick="10" turn="-36"/>
    </track>
  </animation>
  <animation actions="working">
    <track bone="stick">
      <key tick="0" turn="-20"/>
      <key tick="4" turn="46" ease="out"/>
      <key tick="10" turn="36"/>
    </track>
  </animation>
  <animation actions="latching">
    <hold bone="ratchet" part="ratchet"/>
    <hold bone="knob" part="lever-grip"/>
  </animation>

  <animation rigs="key peach" actions="idle carried" loop="90">
    <track bone="float">
      <key tick="0" y="1"/>
      <key tick="45" y="-5"/>
    </track>
    <track bone="prize">
      <key tick="0" turn="-12"/>
      <key tick="45" turn="8"/>
    </track>
    <track bone="sparkles">
      <key tick="0"/>
      <key tick="90" turn="90" ease="linear"/>
    </track>
  </animation>
  <animation rigs="key peach" actions="carried">
    <hold bone="halo" scale="0.7"/>
  </animation>
  <animation rigs="key" actions="working">
    <track bone="float">
      <key tick="0" scale="1.3"/>
      <key tick="14" turn="90" scale="1.1"/>
      <key tick="30" turn="90" scale="0.4" alpha="0"/>
    </track>
  </animation>

  <animation rigs="goal" actions="idle">
    <hold bone="light" alpha="0"/>
  </animation>
  <animation rigs="goal" actions="working">
    <track bone="doors">
      <key tick="0"/>
      <key tick="14" y="-32" sy="0.02" alpha="0" ease="in"/>
    </track>
  </animation>
  <animation rigs="goal" actions="working" loop="100">
    <track bone="halo">
      <key tick="0" part="halo"/>
      <key tick="50" part="halo" scale="1.15"/>
    </track>
    <track bone="light">
      <key tick="0" alpha="0.92"/>
      <key tick="50"/>
    </track>
    <track bone="left-lantern">
      <key tick="0" part="lantern-lit" turn="-7"/>
      <key tick="50" part="lantern-lit" turn="7"/>
    </track>
    <track bone="right-lantern">
      <key tick="0" part="lantern-lit" turn="5"/>
      <key tick="50" part="lantern-lit" turn="-7"/>
    </track>
  </animation>

  <!-- A bell's swing dies down with its ring, so the view gives it a tick within this one swing. -->
  <animation rigs="bell" actions="working">
    <track bone="bell">
      <key tick="0" turn="30"/>
      <key tick="20" turn="-30" ease="linear"/>
    </track>
    <track bone="clapper">
      <key tick="0" turn="44"/>
      <key tick="20" turn="-44" ease="linear"/>
    </track>
  </animation>
</animations>
