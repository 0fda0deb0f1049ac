<!-- Missiles look the same whatever they are doing. -->
<animations rigs="glob bolt">
  <animation actions="idle launched rising falling attacking" loop="14">
    <track bone="body">
      <key tick="0" sx="1.14" sy="0.88"/>
      <key tick="7" sx="0.9" sy="1.12"/>
    </track>
  </animation>

  <animation actions="idle launched rising falling attacking" rigs="bolt" loop="16">
    <track bone="hands">
      <key tick="0"/>
      <key tick="16" turn="-360" ease="linear"/>
    </track>
  </animation>
</animations>
