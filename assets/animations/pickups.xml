<!-- Pickups look the same whatever they are doing. -->
<animations rigs="bamboo hourglass pepper">
  <animation actions="idle spawning rising falling" loop="80">
    <track bone="bubble">
      <key tick="0" y="-5"/>
      <key tick="40" y="-11" scale="1.05"/>
    </track>
    <track bone="prize">
      <key tick="0" turn="-9"/>
      <key tick="40" turn="9"/>
    </track>
    <track bone="sparkles">
      <key tick="0"/>
      <key tick="80" turn="90" ease="linear"/>
    </track>
  </animation>
</animations>
