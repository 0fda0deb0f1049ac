<!-- The view raises and sways the whole lantern, with its icon. -->
<animations rigs="lantern">
  <animation actions="idle spawning rising falling" loop="90">
    <track bone="tassel">
      <key tick="0" turn="-16"/>
      <key tick="45" turn="16"/>
    </track>
  </animation>
</animations>
